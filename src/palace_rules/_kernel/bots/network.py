"""A small neural network in integers, so that it gives the same scores on every machine."""

from operator import mul
from struct import Struct
from typing import final


@final
class Layer:
    """A weight from each input to each output, and a bias for each output.

    The weights of one input are packed into one long int, 32 bits each. Adding two such ints adds
    all their weights at once, which is as fast as an array library would be.
    """

    def __init__(self, weights: list[list[int]], biases: list[int]) -> None:
        self.layout = Struct(f"<{len(biases)}i")
        self.size = 4 * len(biases)
        self.sign_bits = int.from_bytes(self.layout.pack(*[-(2**31)] * len(biases)), "little")
        self.rows = [self.packed(row) for row in weights]
        self.biases = self.packed(biases)

    def packed(self, numbers: list[int]) -> int:
        bits = int.from_bytes(self.layout.pack(*numbers), "little")
        return (bits ^ self.sign_bits) - self.sign_bits

    def unpacked(self, total: int) -> tuple[int, ...]:
        bits = (total + self.sign_bits) ^ self.sign_bits
        return self.layout.unpack(bits.to_bytes(self.size, "little"))


@final
class Network:
    """Layers with ReLUs between them. Every weight and bias is multiplied by `scale`."""

    def __init__(self, layers: list[Layer], scale: int) -> None:
        self.first = layers[0]
        self.later = layers[1:]
        self.scale = scale

    def score(self, flags: list[int]) -> int:
        """The log-odds of not losing, times the square of `scale`."""
        total = self.first.biases
        for flag in flags:
            total += self.first.rows[flag]
        outputs, divisor = self.first.unpacked(total), 1
        for layer in self.later:
            # Python checks for Ctrl-C while it multiplies long ints. Compiled, the operator `*`
            # would take that exception for a lack of memory, and abort the process.
            total = mul(layer.biases, self.scale)
            for at in range(len(outputs)):
                if outputs[at] > 0:
                    total += mul(layer.rows[at], outputs[at] // divisor)
            outputs, divisor = layer.unpacked(total), self.scale
        return outputs[0]
