"""What is generated from the Python is in step with it."""

import pytest

from scripts import generate_links, generate_types


@pytest.mark.parametrize("generator", [generate_links, generate_types])
def test_the_file_is_as_its_generator_writes_it(generator):
    assert generator.TARGET.read_text() == generator.generated(), f"python -m {generator.__name__}"
