"""The templates of the pages that commands write."""

from jinja2 import Environment, PackageLoader, StrictUndefined

TEMPLATES = Environment(
    loader=PackageLoader("duologue.agent.authoring", ""), autoescape=True, undefined=StrictUndefined
)
