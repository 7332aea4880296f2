subdir('packs')
