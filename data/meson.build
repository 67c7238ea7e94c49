lesson_list = files('lessons/lessons.gresource.xml')
