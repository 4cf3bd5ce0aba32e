from django.urls import path

from bestia.operations import control, monitoring

urlpatterns = [
    path("control", control.page, name="control"),
    path("health", monitoring.health, name="health"),
    path("sante", monitoring.health),
    path("tasks/time", monitoring.scheduled_pass),
]
