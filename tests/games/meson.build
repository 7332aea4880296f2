subdir('flood')
subdir('lights')
subdir('slide')
subdir('match')
