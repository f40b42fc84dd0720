"""What a frozen app needs, and PyInstaller cannot find by reading the imports."""

from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point, collect_submodules

_COMPILED = "_palace_rules__mypyc"  # The library that holds the code of all the compiled modules.

# `installed_plugins` needs the metadata of each package that offers a plugin, and its module.
datas, hiddenimports = collect_entry_point("palace_rules.plugins")
datas += collect_data_files("palace_rules", includes=["schema.json", "**/*.mo", "bots/*.gz"])
hiddenimports += collect_submodules("palace_rules._kernel")
# The library imports pydantic only if the app uses it, and then the app imports it too.
excludedimports = ["pydantic", "pydantic_core"]
if find_spec(_COMPILED):
    hiddenimports.append(_COMPILED)
