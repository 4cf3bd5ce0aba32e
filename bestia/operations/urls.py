from django.http import HttpResponse
from django.urls import path

urlpatterns = [path("control", lambda request: HttpResponse(status=404), name="control")]
