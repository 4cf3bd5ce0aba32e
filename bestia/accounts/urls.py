from django.urls import path
from django.views.i18n import set_language

from bestia.accounts.views import entering, links, managing

urlpatterns = [
    path("", entering.front, name="front"),
    path("language", set_language, name="language"),
    path("sign-up", entering.sign_up, name="sign-up"),
    path("sign-in", entering.SignIn.as_view(), name="sign-in"),
    path("sign-out", entering.SignOut.as_view(), name="sign-out"),
    path("name", entering.name_chief, name="name-chief"),
    path("reset", links.reset_password, name="reset-password"),
    path("reset/sent", links.reset_sent, name="reset-sent"),
    path("reset/<slug:uidb64>/<slug:token>", links.ChoosePassword.as_view(), name="choose-password"),
    path("confirm/<slug:uidb64>/<slug:token>", links.confirm_address, name="confirm-address"),
    path("account", managing.preferences, name="account"),
    path("account/confirm", links.send_confirmation, name="send-confirmation"),
    path("account/address", managing.change_address, name="change-address"),
    path("account/password", managing.change_password, name="change-password"),
    path("account/export", managing.export, name="export-account"),
    path("account/delete", managing.delete, name="delete-account"),
]
