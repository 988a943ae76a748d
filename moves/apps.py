from django.apps import AppConfig


class MovesConfig(AppConfig):
    name = "moves"

    def ready(self) -> None:
        # These modules import models, so they cannot be imported until the apps are ready.
        from moves.services.making import lapse_stranded_prompts  # noqa: PLC0415
        from moves.services.open_rolls import recheck_open_rolls  # noqa: PLC0415
        from sheets.journal import Journal  # noqa: PLC0415

        Journal.AFTER_CHANGES[:] = [lapse_stranded_prompts, recheck_open_rolls]
