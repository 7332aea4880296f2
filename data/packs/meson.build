# A pack is built in once it is listed in packs.gresource.xml.
packs_resource = gnome.compile_resources('packs-resource', 'packs.gresource.xml',
  c_name: 'qd_packs',
)
