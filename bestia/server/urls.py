from django.contrib import admin
from django.urls import include, path

from bestia.operations import error_pages

urlpatterns = [
    path("", include("bestia.pages.urls")),
    path("", include("bestia.map.urls")),
    path("", include("bestia.accounts.urls")),
    path("", include("bestia.operations.urls")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
