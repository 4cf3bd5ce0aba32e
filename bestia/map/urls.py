from django.urls import path, register_converter
from django.urls.converters import IntConverter

from bestia.map import views


class _Coordinate(IntConverter):
    regex = "-?[0-9]{1,3}"


register_converter(_Coordinate, "coordinate")

urlpatterns = [
    path("map", views.whole_map, name="map"),
    path("map/<coordinate:q>/<coordinate:r>", views.cell, name="cell"),
]
