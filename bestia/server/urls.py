from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("bestia.pages.urls")),
    path("", include("bestia.map.urls")),
    path("", include("bestia.accounts.urls")),
    path("", include("bestia.operations.urls")),
    path("admin/", admin.site.urls),
]
