<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must be a domain, backwards. Nonet has none, and .example can belong to nobody. -->
  <id>example.nonet.nonet</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Nonet authors</developer_name>

  <name>Nonet</name>
  <summary>A Sudoku game that explains</summary>
  <summary xml:lang="de">Ein Sudoku-Spiel, das erklärt</summary>
  <summary xml:lang="es">Un juego de sudoku que explica</summary>
  <summary xml:lang="fr">Un jeu de sudoku qui explique</summary>
  <summary xml:lang="ja">解き方を説明してくれるナンプレ</summary>

  <description>
    <p>Every hint is a reason in plain words, drawn on the board, for the position you are really in.</p>
    <p xml:lang="de">Jeder Hinweis ist eine Begründung in klaren Worten, auf dem Spielfeld eingezeichnet und passend zum tatsächlichen Spielstand.</p>
    <p xml:lang="es">Cada pista es un razonamiento en palabras claras, dibujado sobre el tablero, para la posición real de la partida.</p>
    <p xml:lang="fr">Chaque indice est un raisonnement en mots simples, dessiné sur la grille, pour la position où vous êtes vraiment.</p>
    <p xml:lang="ja">ヒントはいつも今の盤面に合わせて、理由をやさしい言葉と盤面上の図で示します。</p>
    <p>Nonet plays 4×4 to 25×25, and diagonal, jigsaw, windoku, killer and samurai puzzles. It opens almost anything that holds a Sudoku, prints booklets, and stores every move as it is made.</p>
    <p xml:lang="de">Nonet spielt 4×4 bis 25×25 sowie Diagonal-, Chaos-, Windoku-, Killer- und Samurai-Sudokus. Es öffnet fast alles, was ein Sudoku enthält, druckt Rätselhefte und speichert jeden Zug sofort.</p>
    <p xml:lang="es">Nonet ofrece tableros de 4×4 a 25×25 y sudokus diagonales, irregulares, windoku, killer y samurái. Abre casi todo lo que contenga un sudoku, imprime cuadernillos y guarda cada jugada al instante.</p>
    <p xml:lang="fr">Nonet propose des grilles de 4×4 à 25×25 et des sudokus diagonaux, irréguliers, windoku, killer et samouraï. Il ouvre presque tout ce qui contient un sudoku, imprime des livrets et enregistre chaque coup aussitôt.</p>
    <p xml:lang="ja">4×4 から 25×25 までの盤面と、対角線、ジグソー、ウィンドク、キラー、サムライの各ルールで遊べます。ナンプレを含むほとんどのファイルを開くことができ、問題集の印刷もできます。一手ごとに自動で保存されます。</p>
  </description>

  <launchable type="desktop-id">nonet.desktop</launchable>
  <provides>
    <binary>nonet</binary>
    <binary>nonet-cli</binary>
    <mediatype>application/x-nonet</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>

  <releases>
    <release version="0.1.0" date="2026-12-27"/>
  </releases>
</component>
