# Saves, settings and taught voices

"{variable} is {value!r}, but that home folder is unknown. Set it to a full path.":
  "{variable} er {value!r}, men den hjemmemappe er ukendt. Angiv en fuld sti."
