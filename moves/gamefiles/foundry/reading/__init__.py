"""From the files that people have to plain documents: modules, packs, scripts, language files and sheet configs."""
