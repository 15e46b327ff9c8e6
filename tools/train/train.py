#!/usr/bin/python3
"""Trains one of the networks in core/vision/weights. `./dev train` runs it for both."""

import argparse
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from canvas import TILE
from examples import SYMBOLS, UNTAUGHT, Example, Sources, cell_example, corner_example
from glyphs import families
from photos import read_photographs

SEED = 17
BATCH = 96


@dataclass
class Recipe:
    example: Callable[[Sources], Example]
    heads: list[int]
    head_weights: list[float]
    widths: tuple[int, int, int, int, int]
    steps: int


RECIPES = {
    "cells": Recipe(cell_example, [len(SYMBOLS), 2, 4], [1, 0.7, 0.3],
                    (24, 32, 64, 64, 160), 12000),
    "corners": Recipe(corner_example, [10, 11], [1, 1], (24, 32, 48, 48, 128), 6000),
}


def layer(inputs: int, outputs: int, side: int, stride: int = 1, padding: int = 1) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, side, stride, padding, bias=False),
                         nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def network_for(recipe: Recipe) -> nn.Module:
    a, b, c, d, e = recipe.widths
    return nn.Sequential(layer(1, a, 5, 2, 2), layer(a, b, 3), nn.MaxPool2d(2),
                         layer(b, c, 3), layer(c, d, 3), nn.MaxPool2d(2), layer(d, e, 4, padding=0),
                         nn.Conv2d(e, sum(recipe.heads), 1), nn.Flatten())


def train(network: nn.Module, recipe: Recipe, sources: Sources) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, recipe.steps, pct_start=0.1)
    wrong = np.zeros(len(recipe.heads))
    for step in range(1, recipe.steps + 1):
        tiles, labels = zip(*(recipe.example(sources) for _ in range(BATCH)))
        answers = network(torch.from_numpy(np.stack(tiles).astype(np.float32))[:, None])
        loss = torch.zeros(())
        for head, (answer, truth) in enumerate(zip(answers.split(recipe.heads, 1),
                                                   torch.tensor(labels).T)):
            loss = loss + recipe.head_weights[head] * nn.functional.cross_entropy(answer, truth)
            wrong[head] += (answer.argmax(1) != truth)[truth != UNTAUGHT].float().mean().item()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step}: % wrong in each head", (wrong / 5).round(2), flush=True)
            wrong[:] = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--photos", type=Path, required=True, help="the folder with labels.tsv")
    parser.add_argument("--fonts", type=Path, required=True, help="where to unpack the fonts")
    parser.add_argument("--steps", type=int, help="fewer, for a trial")
    parser.add_argument("--output", type=Path, required=True, help="the .onnx file to write")
    options = parser.parse_args()

    random.seed(SEED)
    np.random.seed(SEED)
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    recipe = RECIPES[options.network]
    recipe.steps = options.steps or recipe.steps
    sources = Sources(families("print", options.fonts), families("hand", options.fonts),
                      read_photographs(options.photos))
    network = network_for(recipe).to(memory_format=torch.channels_last)
    train(network, recipe, sources)
    torch.onnx.export(network.eval(), torch.zeros(1, 1, TILE, TILE), str(options.output),
                      input_names=["tiles"], output_names=["scores"], opset_version=11)


if __name__ == "__main__":
    main()
