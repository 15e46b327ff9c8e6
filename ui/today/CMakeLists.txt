nonet_library(today_ui MOC USES nonet_dialogs nonet_library nonet_skills nonet_today)
