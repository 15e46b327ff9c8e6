nonet_library(reasoning USES nonet_explain nonet_play)
