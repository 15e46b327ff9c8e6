nonet_library(picture MOC USES nonet_desk nonet_formats)
