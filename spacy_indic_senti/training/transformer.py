"""What `configs/transformer.cfg` needs to fine-tune a transformer in reasonable time and memory."""

from collections.abc import Callable
from math import ceil
from typing import Any

from spacy.language import Language
from spacy.util import registry


@registry.misc("spacy_indic_senti.EvalFrequency.v1")
def eval_frequency(steps: int, at_most: int = 100) -> int:
    """Evenly spaced evaluations that reach the end of a run.

    spaCy chooses `model-best` among evaluated steps only, and a run shorter than the frequency has just step 0.
    """
    return steps // ceil(steps / at_most) if steps else at_most


@registry.callbacks("spacy_indic_senti.FineTuning.v1")
def create_fine_tuning(
    freeze_embeddings: bool = True, bfloat16: bool = False
) -> Callable[[Language, dict[str, Any]], None]:
    """A `before_update` callback. Word-piece embeddings are two thirds of XLM-R, and a small corpus meets few."""

    def prepare(nlp: Language, progress: dict[str, Any]) -> None:
        if progress["step"]:
            return
        component: Any = nlp.get_pipe("transformer")
        network = component.model.transformer
        if freeze_embeddings:
            network.get_input_embeddings().requires_grad_(False)
        if bfloat16:
            _compute_in_bfloat16(network)

    return prepare


def _compute_in_bfloat16(network: Any) -> None:
    """spacy-transformers has mixed precision for GPUs only. The weights and outputs stay in float32."""
    import torch

    forward = torch.autocast(network.device.type, dtype=torch.bfloat16)(network.forward)

    def forward_to_floats(**inputs: Any) -> Any:
        output = forward(**inputs)
        return type(output)(**{name: part.float() for name, part in output.items()})

    network.forward = forward_to_floats
