from django.urls import path

from bestia.pages.acting import act
from bestia.pages.views import beasts, home, outings, rankings, village

urlpatterns = [
    path("home", home.home, name="home"),
    path("act/<slug:name>", act, name="act"),
    path("outings", outings.outings, name="outings"),
    path("reports", outings.reports, name="reports"),
    path("beasts", beasts.beasts, name="beasts"),
    path("bestiary", beasts.bestiary, name="bestiary"),
    path("bestiary/<slug:key>", beasts.species, name="species"),
    path("rankings", rankings.rankings, name="rankings"),
    path("inhabitants", village.people, name="people"),
    path("buildings", village.buildings, name="buildings"),
    path("research", village.research, name="research"),
    path("stores", village.stores, name="stores"),
]
