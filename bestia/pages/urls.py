from django.urls import path
from django.views.generic import TemplateView

_frame = TemplateView.as_view(template_name="bestia/base.html.jinja")

urlpatterns = [
    path("home", _frame, name="home"),
    path("rankings", _frame, name="rankings"),
]
