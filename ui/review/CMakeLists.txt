nonet_library(reviewer MOC USES nonet_dialogs)
