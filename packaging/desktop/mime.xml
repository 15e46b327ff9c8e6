<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nonet">
    <comment>Nonet Sudoku game</comment>
    <comment xml:lang="de">Nonet-Sudoku-Spielstand</comment>
    <comment xml:lang="es">Partida de sudoku de Nonet</comment>
    <comment xml:lang="fr">Partie de sudoku Nonet</comment>
    <comment xml:lang="ja">Nonet のナンプレのゲーム</comment>
    <sub-class-of type="application/json"/>
    <icon name="nonet"/>
    <glob pattern="*.nonet"/>
    <magic priority="60">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:64" value="&quot;format&quot;: &quot;nonet&quot;"/>
        <match type="string" offset="1:64" value="&quot;format&quot;:&quot;nonet&quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
