"""What the benchmark adds to the server."""

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.test.utils import CaptureQueriesContext
from django.urls import path

from bestia.server import urls
from bestia.server.middleware import Handler
from bestia.world.models import World


def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse(World.objects.get(number=1).name)


def counting_queries(respond: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if "HTTP_COUNT_QUERIES" not in request.META:
            return respond(request)
        with CaptureQueriesContext(connection) as queries:
            response = respond(request)
        response["Queries"] = sum(each["sql"] not in ("BEGIN", "COMMIT") for each in queries)
        return response

    return middleware


urlpatterns = [path("bare", bare), *urls.urlpatterns]
