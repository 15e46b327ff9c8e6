nonet_library(dialogs MOC USES nonet_desk nonet_translations PRIVATE nonet_reasoning)
