from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

ANYWHERE = """
    asshole bitch blowjob bullshit cocksucker dickhead dildo faggot fuck hitler jackass nigga nigger
    paedophile pedophile porn shithead whore
    bougnoul branleur branlette connard connasse couille enculé enfoiré filsdepute merde niquetamère
    pétasse pouffiasse putain salaud salopard salope tafiole tarlouze youpin
    administrateur administrator modérateur moderator
"""
# Each is also a part of honest names: Faucon, Dominique, Nazim, Yamashita, Scunthorpe, Peacock.
WHOLE = """
    anal anus arse ass bastard chink cock cum cunt dick fag kike kkk nazi nazis penis piss pussy rape rapist
    retard sex shit slut spic tits twat vagina wank wanker
    bâtard bite chier con conne cons cul fdp gouine nègre negro nique ntm pd pédé pédo pute putes sexe vagin
    viol violeur
    admin bestia staff
"""


def add_words(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    model = apps.get_model("accounts", "ForbiddenWord")
    lists = ((ANYWHERE, False), (WHOLE, True))
    rows = [model(word=word, whole=whole) for words, whole in lists for word in words.split()]
    model.objects.using(editor.connection.alias).bulk_create(rows, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [migrations.RunPython(add_words, migrations.RunPython.noop)]
