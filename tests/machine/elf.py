"""Finds the GPU images inside a linked program, and reads their sections and symbols."""

import re
import struct
from dataclasses import dataclass

MACHINES = {"amdgcn": 224, "nvptx": 190}


@dataclass
class Section:
    address: int
    content: bytes


def _text(table: bytes, offset: int) -> str:
    return table[offset:table.index(0, offset)].decode()


class Image:
    def __init__(self, program: bytes, start: int) -> None:
        program_headers, section_headers = struct.unpack_from("<QQ", program, start + 32)
        entry, entries, size, count, names = struct.unpack_from("<HHHHH", program, start + 54)
        end = max(program_headers + entry * entries, section_headers + size * count)
        self.content = program[start:start + end]
        headers = [struct.unpack_from("<IIQQQQ", self.content, section_headers + i * size)
                   for i in range(count)]
        self._by_index = [Section(h[3], self.content[h[4]:h[4] + h[5]]) for h in headers]
        self.sections = {_text(self._by_index[names].content, header[0]): section
                         for header, section in zip(headers, self._by_index)}

    def objects(self, suffix: str) -> dict[str, bytes]:
        """The contents of the symbols whose names end so."""
        found = {}
        for name, _, _, index, value, size in struct.iter_unpack(
                "<IBBHQQ", self.sections[".symtab"].content):
            text = _text(self.sections[".strtab"].content, name)
            if text.endswith(suffix):
                section = self._by_index[index]
                found[text] = section.content[value - section.address:][:size]
        return found


def images_with_kernels(program: bytes, machine: str) -> list[Image]:
    starts = [match.start() for match in re.finditer(b"\x7fELF\x02\x01", program)
              if struct.unpack_from("<H", program, match.start() + 18)[0] == MACHINES[machine]]
    images = [Image(program, start) for start in starts]
    return [image for image in images if b"ts_kernel_" in image.content]
