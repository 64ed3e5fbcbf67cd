"""Finds the GPU images inside a linked program, and reads their sections and symbols."""
# pyelftools has no type hints.
# mypy: disable-error-code=import

import re
from io import BytesIO

from elftools.elf.elffile import ELFFile

# The start of a 64-bit ELF header, up to its machine. Nothing else marks an image in every model.
HEADERS = {"amdgcn": rb"\x7fELF\x02\x01.{12}\xe0\x00", "nvptx": rb"\x7fELF\x02\x01.{12}\xbe\x00"}


class Image:
    def __init__(self, onwards: bytes) -> None:
        """`onwards` begins with the image, and may go on after it."""
        elf = self._elf = ELFFile(BytesIO(onwards))
        self.content = onwards[:max(elf["e_phoff"] + elf["e_phentsize"] * elf.num_segments(),
                                    elf["e_shoff"] + elf["e_shentsize"] * elf.num_sections())]

    def sections(self, part: str) -> list[bytes]:
        """The contents of the sections that have this in their names."""
        return [section.data() for section in self._elf.iter_sections() if part in section.name]

    def objects(self, suffix: str) -> dict[str, bytes]:
        """The contents of the symbols whose names end so."""
        found = {}
        for symbol in self._elf.get_section_by_name(".symtab").iter_symbols():
            if symbol.name.endswith(suffix):
                section = self._elf.get_section(symbol["st_shndx"])
                start = symbol["st_value"] - section["sh_addr"]
                found[symbol.name] = section.data()[start:start + symbol["st_size"]]
        return found


def images_with_kernels(program: bytes, machine: str) -> list[Image]:
    images = [Image(program[header.start():])
              for header in re.finditer(HEADERS[machine], program, re.DOTALL)]
    return [image for image in images if b"ts_kernel_" in image.content]
