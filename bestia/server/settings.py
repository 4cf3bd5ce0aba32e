"""Django's settings, from the environment. With no variable set, they serve one machine from SQLite."""

from bestia.accounts.rates import read_rates
from bestia.server.storage import database_settings, local_secret_key
from bestia.server.variables import read_variables
from pipeline.support.resources import TEMPLATES as _PACKAGED_TEMPLATES

_given = read_variables()

BESTIA_PROJECT = _given.project
BESTIA_STATIC = BESTIA_PROJECT / ".monster-block" / "bestia"
"""What the pipeline builds. Only its public/ folder is public."""
BESTIA_ENVIRONMENT = _given.environment
BESTIA_IS_PRODUCTION = _given.is_production
BESTIA_PROXIES = _given.proxies
BESTIA_TIME_SPEED = _given.time_speed
BESTIA_IGNORES_TIME_SPEED = _given.ignores_time_speed
CRON_SECRET = _given.cron_secret

BESTIA_PASS_BEHIND_SECONDS = 5 * 60
BESTIA_PASS_BATCH = 200
# Under the 30 seconds after which many proxies and schedulers give up.
BESTIA_PASS_BUDGET_SECONDS: float = 20
BESTIA_PASS_PAUSE_SECONDS = 60
BESTIA_PASS_KEPT_SECONDS = 7 * 24 * 3600

DEBUG = False
SECRET_KEY = _given.secret_key or local_secret_key(BESTIA_PROJECT)
ALLOWED_HOSTS = _given.hosts if BESTIA_IS_PRODUCTION else [*_given.hosts, "localhost", "127.0.0.1", "[::1]"]
ROOT_URLCONF = "bestia.server.urls"

INSTALLED_APPS = [
    "bestia.installation",
    "bestia.accounts",
    "bestia.world",
    "bestia.operations",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "bestia.server.middleware.client_address",
    "django.middleware.security.SecurityMiddleware",
    "bestia.server.middleware.security_headers",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "bestia.accounts.middleware.AccountMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "bestia.operations.error_pages.UnavailableMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_PACKAGED_TEMPLATES],
        "OPTIONS": {"environment": "bestia.display.environment.create"},
    },
    # For the admin alone.
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "bestia.accounts.admin.version_context",
            ]
        },
    },
]

DATABASES = {"default": database_settings(_given.database_url, BESTIA_PROJECT)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.Account"
AUTHENTICATION_BACKENDS = ["bestia.accounts.backend.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "bestia.accounts.passwords.LengthValidator"}]
BESTIA_LIMITS = read_rates()
SESSION_ENGINE = "bestia.accounts.sessions"
CSRF_FAILURE_VIEW = "bestia.accounts.views.entering.stale_form"
LOGIN_URL = "sign-in"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("fr", "Français")]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [folder for folder in [BESTIA_STATIC / "public"] if folder.is_dir()]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
# The pipeline names each file by its content. The admin's files keep their names.
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/(?!admin/)"

EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _given.mail.host else 'console'}.EmailBackend"
EMAIL_HOST, EMAIL_PORT = _given.mail.host, _given.mail.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _given.mail.user, _given.mail.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _given.mail.security == "starttls", _given.mail.security == "tls"
EMAIL_TIMEOUT = 5
DEFAULT_FROM_EMAIL = _given.mail.sender

SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if BESTIA_PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = BESTIA_IS_PRODUCTION
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if BESTIA_IS_PRODUCTION else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = BESTIA_IS_PRODUCTION
# A load balancer or a scheduler on the same network asks these without TLS.
SECURE_REDIRECT_EXEMPT = [r"^(health|sante|tasks/time)$"]
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 90 * 24 * 3600

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "bestia": {"level": "INFO"},
        # Without Django's own handlers, and without a line for each 404.
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
    },
}
