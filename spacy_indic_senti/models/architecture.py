"""The sentiment model as thinc sees it, for `spacy train` and `nlp.update`."""

from collections.abc import Callable

import numpy as np
from spacy.util import registry
from thinc.api import Model

from ..engine.analysis import Analysis
from .weights import Logits

ARCHITECTURE = "spacy_indic_senti.Opinions.v1"


@registry.architectures(ARCHITECTURE)
def build_opinions() -> Model[list[Analysis], Logits]:
    """One linear table, `W`. The weights that the component holds say which features index it."""
    return Model("indic_sentiment", _forward, params={"W": None}, attrs={"weights": None})


@registry.architectures("spacy_indic_senti.Experts.v1")
def build_experts() -> Model[list[Analysis], Logits]:
    """The name in the configs of saved pipelines of format 1, whose weights bring the features of `models.experts`."""
    return build_opinions()


def _forward(model: Model, analyses: list[Analysis], is_train: bool) -> tuple[Logits, Callable[[Logits], None]]:
    from .design import Design  # needs scipy, which answering does not

    design = Design(analyses, model.attrs["weights"])

    def backprop(d_logits: Logits) -> None:
        model.inc_grad("W", design.gradient(d_logits))  # type: ignore[arg-type]

    return design.logits(np.asarray(model.get_param("W"))), backprop
