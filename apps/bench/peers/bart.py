"""Beam search with Python transformers, all of a round's prompts in one batch. `kec-bench speed` runs it."""

import torch
import transformers
from rounds import read_job, serve

job = read_job()
tokenizer = transformers.AutoTokenizer.from_pretrained(job["model"])
model = transformers.AutoModelForSeq2SeqLM.from_pretrained(job["model"])


@torch.inference_mode()
def run(prompts):
    batch = tokenizer([prompt["text"] + prompt["suffix"] for prompt in prompts], return_tensors="pt", padding=True)
    ids = model.generate(**batch, num_beams=job["beams"], num_return_sequences=job["beams"])
    return None, tokenizer.batch_decode(ids, skip_special_tokens=True, clean_up_tokenization_spaces=False)


serve(f"transformers {transformers.__version__}", job["rounds"], run)
