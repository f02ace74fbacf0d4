# mypy: disable-error-code="import-not-found"
"""Cuts an ONNX model into parts that run on their own, and speeds up their convolutions."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

_NARROW = 128
"""A convolution with fewer channels than this is cheap, and is left exact."""


def part(model: Any, inputs: list[str], outputs: list[str]) -> Any:
    """A session that works out the tensors named `outputs` from those named `inputs`."""
    needed, nodes = set(outputs), []
    for node in reversed(model.graph.node):
        if needed.intersection(node.output).difference(inputs):
            nodes.append(node)
            needed.update(node.input)
    declared = {each.name: each for each in model.graph.input}
    ports = [
        [
            declared.get(name) or helper.make_tensor_value_info(name, TensorProto.FLOAT, None)
            for name in names
        ]
        for names in (inputs, outputs)
    ]
    weights = [each for each in model.graph.initializer if each.name in needed]
    graph = helper.make_graph(nodes[::-1], "part", *ports, weights)
    sets = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    whole = helper.make_model(graph, opset_imports=sets, ir_version=model.ir_version)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    slower = ["TransposeOptimizer"]
    return onnxruntime.InferenceSession(
        whole.SerializeToString(), options, disabled_optimizers=slower
    )


def quantise(model: Any, prefix: str) -> None:
    """Turns the wide convolutions whose names start with `prefix` into products of bytes.

    onnxruntime runs those about twice as fast as its own quantised convolution.
    """
    weights = {each.name: each for each in model.graph.initializer}
    nodes: list[Any] = []
    for node in model.graph.node:
        is_plain = node.op_type == "Conv" and all(name in weights for name in node.input[1:])
        if is_plain and node.name.startswith(prefix):
            kernel = numpy_helper.to_array(weights[node.input[1]])
            if min(kernel.shape[:2]) >= _NARROW:
                nodes += _as_product(node, kernel)
                continue
        nodes.append(node)
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)


def _as_product(node: Any, kernel: Any) -> Iterator[Any]:
    """Lays each moment's neighbours side by side, and multiplies them by the kernel."""
    settings = {each.name: each.ints for each in node.attribute}
    [step], (before, after) = settings["dilations"], settings["pads"]
    width = kernel.shape[2]
    assert settings["strides"] == [1]
    assert before + after == step * (width - 1)
    matrix = kernel.transpose(2, 1, 0).reshape(-1, len(kernel))
    scales = abs(matrix).max(0) / 63 + 1e-12  # With all eight bits, AVX2's sums overflow.
    constants = {
        "matrix": (matrix / scales).round().astype(np.int8),
        "scales": scales,
        "pads": np.array([0, before, 0, 0, after, 0]),
        "offsets": step * np.arange(width),
        "rows": np.array([0, 0, -1]),
        "axis": np.array([1]),
        "0": np.array(0),
        "1": np.array(1),
        "2": np.array(2),
    }
    outer = {"in": node.input[0], "out": node.output[0], "bias": "".join(node.input[2:]), "-": ""}

    def make(kind: str, inputs: str, outputs: str, **attributes: Any) -> Any:
        names = (
            [outer.get(name, f"{node.name}/{name}") for name in each.split()]
            for each in (inputs, outputs)
        )
        return helper.make_node(kind, *names, **attributes)

    for name, value in constants.items():
        yield make("Constant", "", name, value=numpy_helper.from_array(value))
    yield make("Shape", "in", "shape")
    yield make("Gather", "shape 2", "length")
    yield make("Range", "0 length 1", "moments")
    yield make("Unsqueeze", "moments axis", "column")
    yield make("Add", "column offsets", "neighbours")
    yield make("DynamicQuantizeLinear", "in", "bytes scale zero")
    yield make("Transpose", "bytes", "turned", perm=[0, 2, 1])
    yield make("Pad", "turned pads zero", "padded")
    yield make("Gather", "padded neighbours", "gathered", axis=1)
    yield make("Reshape", "gathered rows", "laid")
    factors = "laid matrix scale scales zero - bias"
    yield make("MatMulIntegerToFloat", factors, "product", domain="com.microsoft")
    yield make("Transpose", "product", "out", perm=[0, 2, 1])
