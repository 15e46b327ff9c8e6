nonet_library(course_ui MOC USES nonet_course nonet_dialogs nonet_skills)
