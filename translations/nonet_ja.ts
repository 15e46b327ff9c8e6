<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AcrossNarrator</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue and where it is, as in &quot;the arrow at row 1, column 2&quot;.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{and:%1}の候補は{and:%2}だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>{and:%1}には、もう{and:%2}は入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 at %2 &lt;b&gt;blocks %3&lt;/b&gt; through %4.</source>
        <translation>%2の%1が、{or:%4}を通じて&lt;b&gt;{and:%3}を妨げます&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;には%2が必要で、入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>That leaves %1 &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>すると、%1で%2の&lt;r&gt;入る場所がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That leaves &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>すると、{and:%1}に&lt;r&gt;入る数字がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2. Those are &lt;r&gt;too few digits&lt;/r&gt; for cells that share %3.</source>
        <translation>すると、{and:%2}の候補は{and:%1}だけになります。{or:%3}を共有するマスを埋めるには、&lt;r&gt;数字が足りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>」「</translation>
    </message>
    <message>
        <source>Now look at &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>次に、&lt;a&gt;%1&lt;/a&gt;を見てください。</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>the pair of cells at %1</source>
        <translation>{and:%1}の2マス</translation>
    </message>
    <message>
        <source>That leaves only %1 for %2, but %3 &lt;r&gt;cannot hold it twice&lt;/r&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, %2 two cells, and %3 a row, a column or a box.</extracomment>
        <translation>すると、{and:%2}の候補は%1だけになりますが、%3に&lt;r&gt;同じ数字を2つは入れられません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>&lt;r&gt;No choice&lt;/r&gt; among those digits obeys the clue.</source>
        <translation>これらの数字から&lt;r&gt;どう選んでも&lt;/r&gt;、制約を満たせません。</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>%1に&lt;v&gt;%2が入る&lt;/v&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Followed through its clues, that leaves &lt;r&gt;too few digits&lt;/r&gt; for the cells that it reaches.</source>
        <translation>その影響を制約に沿ってたどると、影響を受けるマスに入れる&lt;r&gt;数字が足りなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>the group that %2 makes with %1</source>
        <extracomment>%1 is a cell, and %2 a rule for the whole board, such as &quot;the rule of disjoint groups&quot;.</extracomment>
        <translation>%2による%1のグループ</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;を見てください。</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%2の%1倍</translation>
    </message>
    <message>
        <source>That &lt;b&gt;takes up %1&lt;/b&gt;.</source>
        <translation>これで&lt;b&gt;{and:%1}が埋まります&lt;/b&gt;。</translation>
    </message>
    <message numerus="yes">
        <source>Beside that %1, %2 &lt;b&gt;cannot be %3&lt;/b&gt;.</source>
        <translation>
            <numerusform>その%1の隣なので、{and:%2}に&lt;b&gt;{and:%3}は入りません&lt;/b&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves it only %1.</source>
        <translation>すると、そのマスの候補は{and:%1}だけになります。</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>すると{and:%1}は、左上から順に&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>With %1 at %2, %3 would &lt;b&gt;repeat %4&lt;/b&gt;.</source>
        <extracomment>%1 is a sum such as &quot;1+5&quot;, %2 its cells, %3 &quot;the pair at…&quot;, %4 &quot;the 5 in column 2&quot;.</extracomment>
        <translation>{and:%2}が%1だと、%3で&lt;b&gt;{or:%4}が重複します&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>With that %1, no way to fill %2 has &lt;b&gt;%3 at %4&lt;/b&gt;.</source>
        <translation>その%1があると、%2をどう埋めても&lt;b&gt;%4に{and:%3}は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>In reading order, its cells could then be: %1.</source>
        <translation>このとき各マスの候補は、左上から順に「%1」です。</translation>
    </message>
    <message>
        <source>But we supposed %2 at %1, so this &lt;r&gt;does not work&lt;/r&gt;.</source>
        <translation>ところが、%1には{or:%2}を仮定していたので、これは&lt;r&gt;成り立ちません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That rules out all that was still open to %1, namely %2. It has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>これで%1に残っていた候補（{and:%2}）がすべて消え、&lt;r&gt;入る数字がなくなります&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Aligned pair exclusion</source>
        <translation>アラインドペア除外</translation>
    </message>
    <message>
        <source>Aligned triple exclusion</source>
        <translation>アラインドトリプル除外</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>%1に&lt;g&gt;{and:%2}が入る&lt;/g&gt;と仮定します。</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>%2に{and:%1}を入れると、{and:%3}をどう埋めてもうまくいきません。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>%2に&lt;g&gt;%1&lt;/g&gt;</translation>
    </message>
    <message>
        <source>the &lt;b&gt;%1&lt;/b&gt; through %2</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;（{or:%2}で重複）</translation>
    </message>
    <message>
        <source>Try %1 in &lt;g&gt;%2&lt;/g&gt;. See what a cell nearby could then be, and what the two would leave for their neighbours.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で%1を試してみましょう。そのとき近くのマスに何が入るか、その2マスが周りのマスに何を残すかを調べます。</translation>
    </message>
    <message>
        <source>Because of %2, that %4 blocks %1, which can then only be %3.</source>
        <translation>%2により、その%4が%1を妨げるので、候補は{and:%3}だけになります。</translation>
    </message>
    <message>
        <source>That %4 is in %2, so %1 can then only be %3.</source>
        <translation>その%4は%2にあるので、%1の候補は{and:%3}だけになります。</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>{and:%2}は{and:%1}を使えなくなり、&lt;r&gt;入る数字がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%2 would lose %1, and have &lt;r&gt;fewer digits than cells&lt;/r&gt;.</source>
        <translation>{and:%2}は{and:%1}を使えなくなり、&lt;r&gt;数字の数がマスの数より少なくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>We will see that each way to go on leaves some cells nearby short of digits.</source>
        <translation>どう進めても近くのマスで数字が足りなくなることを、これから確かめます。</translation>
    </message>
    <message>
        <source>Keeping that %2, try %1.</source>
        <translation>その%2はそのままで、%1を入れてみます。</translation>
    </message>
</context>
<context>
    <name>AppDialogs</name>
    <message>
        <source>Nonet %1</source>
        <translation>Nonet %1</translation>
    </message>
    <message>
        <source>A Sudoku game that explains every step.</source>
        <translation>解き方を一手ずつ説明するナンプレゲームです。</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence, and uses no network.</source>
        <translation>MITライセンスの自由ソフトウェアで、ネットワークは使用しません。</translation>
    </message>
    <message>
        <source>Its German, Spanish, French and Japanese are model-translated.</source>
        <translation>ドイツ語、スペイン語、フランス語、日本語は言語モデルによる翻訳です。</translation>
    </message>
</context>
<context>
    <name>ArgumentWriter</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;A組&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;B組&lt;/b&gt;</translation>
    </message>
    <message>
        <source>&lt;v&gt;side C&lt;/v&gt;</source>
        <translation>&lt;v&gt;C組&lt;/v&gt;</translation>
    </message>
    <message>
        <source>&lt;a&gt;side D&lt;/a&gt;</source>
        <translation>&lt;a&gt;D組&lt;/a&gt;</translation>
    </message>
</context>
<context>
    <name>ArtworkWords</name>
    <message>
        <source>black</source>
        <extracomment>These name a colour, as in &quot;a line in black&quot;.</extracomment>
        <translation>黒</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>薄紫</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>north</source>
        <translation>上</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>west</source>
        <translation>左</translation>
    </message>
    <message>
        <source>east</source>
        <translation>右</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>south</source>
        <translation>下</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>a line in %1</source>
        <translation>%1の線</translation>
    </message>
    <message>
        <source>a dashed line in %1</source>
        <translation>%1の破線</translation>
    </message>
    <message>
        <source>a line in %1, leading %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>%2へ伸びる%1の線</translation>
    </message>
    <message>
        <source>a dashed line in %1, leading %2</source>
        <translation>%2へ伸びる%1の破線</translation>
    </message>
    <message>
        <source>an arrowhead in %1, pointing %2</source>
        <extracomment>%1 is a colour, and %2 a point of the compass.</extracomment>
        <translation>%2を指す%1の矢印の先端</translation>
    </message>
    <message>
        <source>a shape in %1</source>
        <translation>%1の図形</translation>
    </message>
    <message>
        <source>shading in %1</source>
        <translation>%1の塗りつぶし</translation>
    </message>
    <message>
        <source>a pill in %1</source>
        <translation>%1の長丸</translation>
    </message>
    <message>
        <source>a rectangle in %1</source>
        <translation>%1の長方形</translation>
    </message>
    <message>
        <source>a dot in %1</source>
        <translation>%1の点</translation>
    </message>
    <message>
        <source>a circle in %1</source>
        <translation>%1の丸</translation>
    </message>
    <message>
        <source>a diamond in %1</source>
        <translation>%1のひし形</translation>
    </message>
    <message>
        <source>a square in %1</source>
        <translation>%1の正方形</translation>
    </message>
    <message>
        <source>%1 with a rim in %2</source>
        <extracomment>%1 is a figure such as &quot;a circle in white&quot;, and %2 a colour.</extracomment>
        <translation>%1（縁は%2）</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>「%1」という文字</translation>
    </message>
    <message>
        <source>a cage in %1</source>
        <translation>%1のケージ</translation>
    </message>
    <message>
        <source>a cage in %1, which goes on %2</source>
        <extracomment>%1 is a colour, and %2 a list of points of the compass.</extracomment>
        <translation>%2へ続く%1のケージ</translation>
    </message>
    <message>
        <source>the cage label “%1”</source>
        <translation>ケージのラベル「%1」</translation>
    </message>
    <message>
        <source>At its top left corner is %1.</source>
        <extracomment>These speak of a cell. %1 is what is drawn there, such as &quot;a dot in black&quot;.</extracomment>
        <translation>左上の角に%1があります。</translation>
    </message>
    <message>
        <source>On its top edge is %1.</source>
        <translation>上の辺に%1があります。</translation>
    </message>
    <message>
        <source>At its top right corner is %1.</source>
        <translation>右上の角に%1があります。</translation>
    </message>
    <message>
        <source>On its left edge is %1.</source>
        <translation>左の辺に%1があります。</translation>
    </message>
    <message>
        <source>In it is %1.</source>
        <translation>マスの中に%1があります。</translation>
    </message>
    <message>
        <source>On its right edge is %1.</source>
        <translation>右の辺に%1があります。</translation>
    </message>
    <message>
        <source>At its bottom left corner is %1.</source>
        <translation>左下の角に%1があります。</translation>
    </message>
    <message>
        <source>On its bottom edge is %1.</source>
        <translation>下の辺に%1があります。</translation>
    </message>
    <message>
        <source>At its bottom right corner is %1.</source>
        <translation>右下の角に%1があります。</translation>
    </message>
    <message>
        <source>Outside the board, to the %1, is %2.</source>
        <extracomment>%1 is a point of the compass, and %2 what is drawn there, such as &quot;the text “12”&quot;.</extracomment>
        <translation>盤面の外の%1方向に%2があります。</translation>
    </message>
    <message>
        <source>It is under fog.</source>
        <translation>霧に隠れています。</translation>
    </message>
    <message>
        <source>More is drawn here.</source>
        <translation>ここには、ほかにも図形があります。</translation>
    </message>
</context>
<context>
    <name>AsDrawnWords</name>
    <message>
        <source>Fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>原図どおり</translation>
    </message>
    <message>
        <source>Nonet is not sure of all this puzzle’s rules, and shows it as it was drawn.</source>
        <translation>Nonetはこの問題のルールをすべては把握できていないため、原図どおりに表示します。</translation>
    </message>
    <message>
        <source>Fog hides a part of the board, and right digits clear it.</source>
        <translation>盤面の一部は霧に隠れていて、正しい数字を入れると晴れます。</translation>
    </message>
    <message>
        <source>A cell that takes no digit from 1 to %1 is not checked, and may stay empty.</source>
        <translation>1〜%1の数字が入らないマスはチェックされず、空のままでかまいません。</translation>
    </message>
    <message>
        <source>The puzzle has a picture on the web, which Nonet does not download.</source>
        <translation>この問題にはウェブ上の画像がありますが、Nonetはダウンロードしません。</translation>
    </message>
    <message>
        <source>Rows, columns and boxes</source>
        <translation>行・列・ブロック</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>行・列</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a quotation</comment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Nonet checks none of its rules.</source>
        <translation>Nonetは、この問題のどのルールもチェックしません。</translation>
    </message>
    <message>
        <source>Nonet checks: %1.</source>
        <translation>Nonetがチェックするルール：%1。</translation>
    </message>
    <message>
        <source>Nonet cannot check: %1.</source>
        <translation>Nonetがチェックできないルール：%1。</translation>
    </message>
    <message>
        <source>The reasoning uses only the clues that you can see.</source>
        <translation>この推論は、見えている制約だけを使います。</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks.</source>
        <translation>この推論は、Nonetがチェックするルールだけを使います。</translation>
    </message>
    <message>
        <source>The reasoning uses only the rules that Nonet checks, and takes your entries to be right.</source>
        <translation>この推論は、Nonetがチェックするルールだけを使い、入力済みの数字は正しいものとみなします。</translation>
    </message>
    <message>
        <source>Nonet checks none of this puzzle’s rules, so it has no step to show.</source>
        <translation>Nonetはこの問題のどのルールもチェックしないため、表示できる手順がありません。</translation>
    </message>
    <message>
        <source>Nonet finds no step from the clues that are wholly in sight.</source>
        <translation>全体が見えている制約からは、手順が見つかりません。</translation>
    </message>
    <message>
        <source>Nonet finds no step from the rules that it checks. The next one may need a rule that it cannot check.</source>
        <translation>Nonetがチェックするルールからは、手順が見つかりません。次の一手には、チェックできないルールが必要かもしれません。</translation>
    </message>
    <message>
        <source>This puzzle hides its clues under fog.</source>
        <translation>この問題は、制約が霧に隠れています。</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check: “%1”</source>
        <translation>この問題には、Nonetがチェックできないルールがあります：「%1」</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet cannot check.</source>
        <translation>この問題には、Nonetがチェックできないルールがあります。</translation>
    </message>
    <message>
        <source>This puzzle has drawings whose rule Nonet cannot check: %1.</source>
        <translation>この問題には、Nonetがルールをチェックできない図形があります：%1。</translation>
    </message>
    <message>
        <source>It can be played as drawn in the window, or converted to nonet, pdf, svg, png or html.</source>
        <translation>ウィンドウで原図どおりに遊ぶか、nonet、pdf、svg、png、htmlに変換できます。</translation>
    </message>
</context>
<context>
    <name>BackupWords</name>
    <message>
        <source>%1 is where Nonet keeps your games. Choose another file.</source>
        <translation>%1はNonetがゲームを保存している場所です。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1を読み込めませんでした：%2。</translation>
    </message>
    <message>
        <source>A working copy of the games could not be made in %1 (%2). The disk may be full.</source>
        <translation>%1にゲームの作業用コピーを作成できませんでした（%2）。ディスクがいっぱいの可能性があります。</translation>
    </message>
    <message>
        <source>%1 is not a backup of Nonet games.</source>
        <translation>%1はNonetのゲームのバックアップではありません。</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of Nonet. Update Nonet to restore it.</source>
        <translation>%1は新しいバージョンのNonetで作成されています。復元するにはNonetを更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1は破損しているか、不完全です。</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a cell</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>given</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>ルール違反</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>メモ %1</translation>
    </message>
    <message>
        <source>corner notes %1</source>
        <translation>隅のメモ %1</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色%1</translation>
    </message>
    <message>
        <source>hidden while paused</source>
        <translation>一時停止中は非表示</translation>
    </message>
    <message>
        <source>outside the grids</source>
        <translation>盤面の外</translation>
    </message>
    <message>
        <source>%1 already has %2.</source>
        <translation>%1にはすでに%2があります。</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1で%2が重複しています。</translation>
    </message>
    <message>
        <source>This puzzle has no solution: its givens cannot all be right.</source>
        <translation>この問題には解がありません。初期数字のどこかに誤りがあります。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic alone cannot finish it. Any of them is right.</source>
        <translation>この問題には解が複数あるため、論理だけでは最後まで解けません。どの解も正解です。</translation>
    </message>
    <message>
        <source>This puzzle has exactly one solution.</source>
        <translation>この問題の解は1つだけです。</translation>
    </message>
    <message>
        <source>%1 %2×%2</source>
        <comment>rules and size</comment>
        <translation>%1 %2×%2</translation>
    </message>
    <message>
        <source>entered since the checkpoint</source>
        <translation>チェックポイント後に入力</translation>
    </message>
    <message>
        <source>The %1 at %2 is wrong.</source>
        <translation>%2の%1が間違っています。</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. A hint can show you where.</source>
        <translation>盤面は埋まりましたが、どこかに間違いがあります。ヒントで場所を確認できます。</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>of the digit in a cell</comment>
        <translation>間違い</translation>
    </message>
    <message>
        <source>The digits %1 are interchangeable, since none of them is given. Apart from that there is one solution, and any way round is right.</source>
        <translation>{and:%1}はどれも初期配置にないため、入れ替えができます。それを除けば解は1つで、どの割り当てでも正解です。</translation>
    </message>
    <message numerus="yes">
        <source>%1×%1 with %n rule(s)</source>
        <translation>
            <numerusform>%1×%1（ルール%n種類）</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes and finishing go by the solution that came with this puzzle.</source>
        <translation>間違いと完成は、この問題に付属する解答で判定します。</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so Nonet cannot confirm your answer.</source>
        <translation>この問題には解答が付いていないため、Nonetは正解かどうかを確認できません。</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>ラテン方陣</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <comment>rules, rows and columns</comment>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作：%1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作：%2）</translation>
    </message>
</context>
<context>
    <name>BoundsWords</name>
    <message>
        <source>Ask how low or how high a digit of &lt;g&gt;the %1 cage&lt;/g&gt; in %2 can be.</source>
        <translation>%2にある&lt;g&gt;合計%1のケージ&lt;/g&gt;の数字が、どこまで小さく、どこまで大きくなれるか考えましょう。</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that sticks out be?</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;を覆うケージの合計を足してみましょう。はみ出す各マスは、どこまで小さく、どこまで大きくなれるでしょうか？</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;. How low or how high can each cell that is left over be?</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;に完全に収まるケージの合計を足してみましょう。余った各マスは、どこまで小さく、どこまで大きくなれるでしょうか？</translation>
    </message>
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;には、マスが1つしかありません。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;は空きマスがあと1つで、入っている数字を足すと%2です。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;には%2が必要ですが、入れられるのは&lt;g&gt;%3&lt;/g&gt;の中だけです。つまり、このケージには必ず%2が入ります。</translation>
    </message>
    <message>
        <source>Work out what &lt;g&gt;the %1 cage&lt;/g&gt; in %2 still needs.</source>
        <translation>%2にある&lt;g&gt;合計%1のケージ&lt;/g&gt;に、あと何が必要か考えましょう。</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2, and look for a digit that they all use.</source>
        <translation>%2にある&lt;g&gt;合計%1のケージ&lt;/g&gt;の組み合わせを書き出し、そのすべてに使われる数字を探しましょう。</translation>
    </message>
    <message>
        <source>List the ways to make &lt;g&gt;the %1 cage&lt;/g&gt; in %2 with the digits that its cells can take.</source>
        <translation>各マスの候補を使って、%2にある&lt;g&gt;合計%1のケージ&lt;/g&gt;の組み合わせを書き出しましょう。</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only inside a single cage. See what that does to the cage’s sum.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に必要な数字の中に、1つのケージの中にしか入らないものがあります。それがケージの合計にどう影響するか調べましょう。</translation>
    </message>
    <message>
        <source>Its empty cells must make %1 without a repeat.</source>
        <translation>その空きマスは、数字を重複させずに合計%1にする必要があります。</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>Sudoku</source>
        <translation>ナンプレ</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>複数解</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作：%1</translation>
    </message>
    <message>
        <source>Sudoku puzzles</source>
        <translation>ナンプレ問題集</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Full house</source>
        <translation>フルハウス</translation>
    </message>
    <message>
        <source>The last empty cell of a row, column or box takes the one digit that is missing.</source>
        <translation>行・列・ブロックの最後の空きマスには、足りない1つの数字が入ります。</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>隠れたシングル</translation>
    </message>
    <message>
        <source>A digit has only one place left in a row, column or box.</source>
        <translation>行・列・ブロックの中で、ある数字を入れられる場所が1つしかありません。</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>裸のシングル</translation>
    </message>
    <message>
        <source>A cell has only one digit left that it can be.</source>
        <translation>あるマスに入れられる数字が1つしかありません。</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>ポインティング</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row or column, so the rest of that line loses it.</source>
        <translation>ブロック内で数字の入る場所が1つの行か列に限られると、その行や列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>クレーミング</translation>
    </message>
    <message>
        <source>A row or column keeps a digit within one box, so the rest of that box loses it.</source>
        <translation>行や列で数字の入る場所が1つのブロックに限られると、そのブロックのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>二国同盟</translation>
    </message>
    <message>
        <source>Two cells can hold only the same two digits, and so use them up.</source>
        <translation>2つのマスの候補が同じ2つの数字だけなら、その2マスで両方を使い切ります。</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隠れた二国同盟</translation>
    </message>
    <message>
        <source>Two digits fit in only the same two cells, and so fill them.</source>
        <translation>2つの数字が同じ2マスにしか入らないなら、その2マスはそれで埋まります。</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>三国同盟</translation>
    </message>
    <message>
        <source>Three cells have only three digits between them, and so use them up.</source>
        <translation>3つのマスの候補が合わせて3種類だけなら、その3マスですべて使い切ります。</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隠れた三国同盟</translation>
    </message>
    <message>
        <source>Three digits have only three cells between them, and so fill them.</source>
        <translation>3つの数字の入る場所が合わせて3マスだけなら、その3マスはそれで埋まります。</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>四国同盟</translation>
    </message>
    <message>
        <source>Four cells have only four digits between them, and so use them up.</source>
        <translation>4つのマスの候補が合わせて4種類だけなら、その4マスですべて使い切ります。</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隠れた四国同盟</translation>
    </message>
    <message>
        <source>Four digits have only four cells between them, and so fill them.</source>
        <translation>4つの数字の入る場所が合わせて4マスだけなら、その4マスはそれで埋まります。</translation>
    </message>
    <message>
        <source>Cage combination</source>
        <translation>ケージの組み合わせ</translation>
    </message>
    <message>
        <source>A cage’s sum can be made in only a few ways, and a digit that fits none of them is ruled out.</source>
        <translation>ケージの合計の作り方は限られていて、どの作り方にも合わない数字は除外できます。</translation>
    </message>
    <message>
        <source>A cage must hold a certain digit, which keeps that digit from other cells or narrows the cage.</source>
        <translation>ケージに必ず入る数字があると、ほかのマスからその数字を除外したり、ケージの候補を絞ったりできます。</translation>
    </message>
    <message>
        <source>Innie or outie</source>
        <translation>イニー／アウティー</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for one cell, so their sums give that cell away.</source>
        <translation>ケージが行・列・ブロックを1マスの差で覆うとき、合計からそのマスの数字がわかります。</translation>
    </message>
    <message>
        <source>Innies or outies</source>
        <translation>複数のイニー／アウティー</translation>
    </message>
    <message>
        <source>Cages cover whole rows, columns or boxes but for a few cells, so their sums give the sum of those.</source>
        <translation>ケージが行・列・ブロックを数マスの差で覆うとき、合計からその数マスの和がわかります。</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>レフトオーバーの法則</translation>
    </message>
    <message>
        <source>Where some regions nearly match some lines, the cells left over on each side hold the same digits.</source>
        <translation>エリアと行や列がほぼ重なるとき、互いにはみ出したマスには同じ数字の組が入ります。</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Two lines keep a digit within the same two crossing lines, which lose it elsewhere.</source>
        <translation>2つの行で数字の入る場所が同じ2列に限られると、その2列のほかのマスには入りません（行と列が逆でも同じです）。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>Two parallel lines each have two places for a digit, and one pair of ends lines up.</source>
        <translation>平行な2つの行（列）に数字の入る場所が2つずつあり、片側の端がそろっています。</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>ツーストリングカイト</translation>
    </message>
    <message>
        <source>A row and a column each have two places for a digit, and two ends meet in a box.</source>
        <translation>行と列に数字の入る場所が2つずつあり、それぞれの一端が同じブロックにあります。</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Whichever of its two digits a cell takes, one of two others is forced to the same third digit.</source>
        <translation>あるマスが2つの候補のどちらになっても、別の2マスのどちらかが同じ第3の数字に決まります。</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>ユニークレクタングル</translation>
    </message>
    <message>
        <source>Four corners cannot be left with two digits that could swap, for the puzzle has one solution.</source>
        <translation>解は1つなので、長方形の四隅が入れ替え可能な2つの数字だけになることはありません。</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>One cell keeps the board from a deadlock of pairs that could not have just one solution.</source>
        <translation>候補が2つずつで解が1つに定まらない形を、ただ1つのマスが防いでいます。</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>Three lines keep a digit within the same three crossing lines, which lose it elsewhere.</source>
        <translation>3つの行で数字の入る場所が同じ3列に限られると、その3列のほかのマスには入りません（行と列が逆でも同じです）。</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three candidates and two cells with two must hold their common digit somewhere.</source>
        <translation>候補が3つのマス1つと、候補が2つのマス2つのどこかに、共通の数字が必ず入ります。</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells with the same two candidates cannot both take one of them, so one takes the other.</source>
        <translation>同じ2つの候補を持つ2マスが、そろって一方の数字にはなれないので、どちらかにもう一方の数字が入ります。</translation>
    </message>
    <message>
        <source>Turbot fish</source>
        <translation>ターボットフィッシュ</translation>
    </message>
    <message>
        <source>Two pairs of places for a digit are joined at one end, so one of the far ends holds it.</source>
        <translation>数字の入る場所のペア2組が一端でつながっていると、反対側の端のどちらかにその数字が入ります。</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>エンプティレクタングル</translation>
    </message>
    <message>
        <source>A box keeps a digit within one row and one column, and passes a choice round the corner.</source>
        <translation>ブロック内で数字の入る場所が1つの行と1つの列に限られ、影響が直角に曲がって伝わります。</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>フィン付きX-Wing</translation>
    </message>
    <message>
        <source>An X-Wing with extra places still clears the cells that see all of those places.</source>
        <translation>X-Wingに余分な場所があっても、そのすべてから影響を受けるマスでは候補を除外できます。</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>隠れたレクタングル</translation>
    </message>
    <message>
        <source>A digit in one corner would force a rectangle of two digits that could swap.</source>
        <translation>ある隅にその数字を入れると、2つの数字を入れ替えられる長方形ができてしまいます。</translation>
    </message>
    <message>
        <source>Avoidable rectangle</source>
        <translation>アボイダブルレクタングル</translation>
    </message>
    <message>
        <source>Digits that you entered must not complete a rectangle of two digits that could swap.</source>
        <translation>自分で入れた数字で、2つの数字を入れ替えられる長方形を完成させてはいけません。</translation>
    </message>
    <message>
        <source>Unique loop</source>
        <translation>ユニークループ</translation>
    </message>
    <message>
        <source>A loop of six or more cells cannot be left with two digits that could swap.</source>
        <translation>6マス以上のループが、入れ替え可能な2つの数字だけになることはありません。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Four lines keep a digit within the same four crossing lines, which lose it elsewhere.</source>
        <translation>4つの行で数字の入る場所が同じ4列に限られると、その4列のほかのマスには入りません（行と列が逆でも同じです）。</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>フィン付きソードフィッシュ</translation>
    </message>
    <message>
        <source>A swordfish with extra places still clears the cells that see all of those places.</source>
        <translation>ソードフィッシュに余分な場所があっても、そのすべてから影響を受けるマスでは候補を除外できます。</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>フィン付きジェリーフィッシュ</translation>
    </message>
    <message>
        <source>A jellyfish with extra places still clears the cells that see all of those places.</source>
        <translation>ジェリーフィッシュに余分な場所があっても、そのすべてから影響を受けるマスでは候補を除外できます。</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>Cells with the same two candidates alternate along a chain, so its ends use up both.</source>
        <translation>同じ2つの候補を持つマスの連鎖では数字が交互に並び、両端で2つとも使い切ります。</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>シンプルカラーリング</translation>
    </message>
    <message>
        <source>The linked places of a digit fall into two colours, of which exactly one is true.</source>
        <translation>ある数字のつながった場所を2色に塗り分けると、どちらか1色だけが正解です。</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Chain</translation>
    </message>
    <message>
        <source>A chain on one digit shows that one of its two ends holds that digit.</source>
        <translation>1つの数字をたどるチェーンから、両端のどちらかにその数字が入るとわかります。</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Chain</translation>
    </message>
    <message>
        <source>A chain of cells with two candidates shows that one of its two ends holds a digit.</source>
        <translation>候補が2つのマスをたどるチェーンから、両端のどちらかにある数字が入るとわかります。</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Cells where a box meets a line share out their digits with a group in each.</source>
        <translation>ブロックと行や列の交差部分のマスが、両側のグループと数字を分け合います。</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>交互推論チェーン</translation>
    </message>
    <message>
        <source>A chain of “if not this, then that” shows that one of its two ends is true.</source>
        <translation>「これでなければあれ」をつないだチェーンから、両端のどちらかが正しいとわかります。</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Two groups of cells, each with one digit to spare, cannot both take a digit that they share.</source>
        <translation>数字が1つだけ余る2つのグループが、共通の数字を両方で使うことはできません。</translation>
    </message>
    <message>
        <source>ALS-XY-Wing</source>
        <translation>ALS-XY-Wing</translation>
    </message>
    <message>
        <source>A group with one digit to spare forces one of two other such groups to use all of its digits.</source>
        <translation>数字が1つだけ余るグループのために、同様の2グループのどちらかが残りの数字をすべて使うことになります。</translation>
    </message>
    <message>
        <source>Aligned exclusion</source>
        <translation>アラインド除外</translation>
    </message>
    <message>
        <source>Every way to fill a few cells that uses some digit would leave another cell with nothing.</source>
        <translation>ある数字を使って数マスを埋めると、どう埋めても別のマスに入る数字がなくなります。</translation>
    </message>
    <message>
        <source>ALS chain</source>
        <translation>ALSチェーン</translation>
    </message>
    <message>
        <source>Groups of cells, each with one digit to spare, pass a choice along a chain.</source>
        <translation>数字が1つだけ余るグループをつないで、影響を順に伝えていきます。</translation>
    </message>
    <message>
        <source>Death blossom</source>
        <translation>デスブロッサム</translation>
    </message>
    <message>
        <source>Whichever digit a cell takes, some group of cells is forced to hold the same other digit.</source>
        <translation>あるマスがどの数字になっても、いずれかのグループに同じ別の数字が入ります。</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>Every choice for a cell or a digit leads, link by link, to the same result.</source>
        <translation>マスや数字のどの選択肢からリンクをたどっても、同じ結論になります。</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>フォーシングネット</translation>
    </message>
    <message>
        <source>An assumption is followed through all that it implies, until it proves or refutes something.</source>
        <translation>仮定から導かれることをすべて追い、何かが確定するか否定されるまで続けます。</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Fill a last empty cell, or find a digit’s only place in a box.</source>
        <translation>最後の空きマスを埋めたり、ブロック内で数字の入る唯一の場所を探したりします。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Find a digit’s only place in any line, or a cell’s only digit.</source>
        <translation>行や列で数字の入る唯一の場所や、マスに入る唯一の数字を探します。</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Use the places where a box and a line overlap.</source>
        <translation>ブロックと行や列が重なる部分を使います。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Find pairs, triples and quads.</source>
        <translation>二国同盟、三国同盟、四国同盟を探します。</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Find fish, wings and other patterns across the board.</source>
        <translation>フィッシュやウィングなど、盤面全体にまたがる形を探します。</translation>
    </message>
    <message>
        <source>Grandmaster</source>
        <translation>超難問</translation>
    </message>
    <message>
        <source>Follow chains and nets of consequences.</source>
        <translation>チェーンやネットで推論を重ねます。</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>1つの数字のメモだけを表示し、入る場所が2つだけの所を探します。端どうしが同じ行・列・ブロックにあるペアをつないでいきましょう。ブロック内で一列に並んだ2～3マスを、まとめて1つの端にすることもできます。</translation>
    </message>
    <message>
        <source>Show the cells with two notes. Pick one and a digit to give up, and hop from cell to cell through the digit they share, until that first digit comes round again.</source>
        <translation>メモが2つのマスを表示します。マスを1つ選んで外す数字を決め、共通の数字を頼りにマスからマスへ、最初の数字がまた現れるまでたどりましょう。</translation>
    </message>
    <message>
        <source>Two kinds of link take turns. “If &lt;b&gt;not this&lt;/b&gt;, then &lt;g&gt;that&lt;/g&gt;” holds for a cell with two digits left, or a digit with two places left. “If &lt;g&gt;this&lt;/g&gt;, then &lt;b&gt;not that&lt;/b&gt;” holds for any two notes that clash.
Start and end with the first kind, and at least one end of the chain is right. A note that clashes with both ends &lt;r&gt;is wrong&lt;/r&gt;. If the ends clash with each other, the chain is a loop, and every link has one right end.</source>
        <translation>2種類のリンクを交互につなぎます。「&lt;b&gt;これでない&lt;/b&gt;なら&lt;g&gt;あれ&lt;/g&gt;」は、候補が2つのマスや、入る場所が2つの数字で成り立ちます。「&lt;g&gt;これ&lt;/g&gt;なら&lt;b&gt;あれではない&lt;/b&gt;」は、両立しない2つのメモで成り立ちます。
前者で始めて前者で終えると、チェーンの両端の少なくとも一方は正解です。どちらの端とも両立しないメモは&lt;r&gt;誤りです&lt;/r&gt;。両端どうしが両立しないならチェーンはループになり、どのリンクも片方の端だけが正解です。</translation>
    </message>
    <message>
        <source>Start where there are only two choices, and suppose one is wrong. Keep asking what must be, and what then cannot be. Stop at each new “must”, and see what it rules out that your first note would too.</source>
        <translation>二択の所から始め、一方が誤りだと仮定します。「何が決まるか」「すると何が入らなくなるか」を繰り返しましょう。何かが決まるたびに、それと最初のメモのどちらでも除外される候補がないか調べます。</translation>
    </message>
    <message>
        <source>Take a string of cells that all have the same two digits left, each sharing a row, column or box with the next. Neighbours must differ, so the digits &lt;g&gt;take turns&lt;/g&gt; along it.
The first and fourth cells hold one digit each, though you cannot tell which. A cell that shares a row, column or box with both &lt;r&gt;can be neither&lt;/r&gt;.</source>
        <translation>候補が同じ2つの数字だけのマスが、行・列・ブロックのどれかを共有しながら次々につながっているとします。つながったマスどうしは違う数字なので、2つの数字は&lt;g&gt;交互に並びます&lt;/g&gt;。
1番目と4番目のマスには、どちらがどちらかはわからなくても、2つの数字が1つずつ入ります。その両方と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;どちらの数字も入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Pick a digit and colour one end of such a pair, then give the other end a second colour. Go on through every pair that you meet, then look for a clash, or for an uncoloured cell between the colours.</source>
        <translation>数字を1つ選び、ペアの一方に色を塗って、もう一方に別の色を塗ります。つながるペアをすべて塗り分けたら、同じ色がぶつかる所や、両方の色から影響を受ける色のないマスを探しましょう。</translation>
    </message>
    <message>
        <source>Take two or three cells where a line crosses a box, some more cells in the &lt;v&gt;line&lt;/v&gt;, and some in the &lt;b&gt;box&lt;/b&gt;. Suppose they have only as many digits as cells, and each digit keeps to the line or to the box.
No digit can then come twice, so all are used. The line’s digits &lt;r&gt;leave the rest of the line&lt;/r&gt;, and the box’s digits the rest of the box.</source>
        <translation>行や列とブロックの交差部分から2～3マス、さらにその&lt;v&gt;行や列&lt;/v&gt;と&lt;b&gt;ブロック&lt;/b&gt;からいくつかのマスを選びます。候補の種類がマスの数と同じで、どの数字も行や列の側かブロックの側に収まっているとします。
どの数字も2回は使えないので、すべての数字が使われます。行や列の側の数字は&lt;r&gt;その行や列のほかのマスから除外でき&lt;/r&gt;、ブロック側の数字はブロックのほかのマスから除外できます。</translation>
    </message>
    <message>
        <source>Look for two cells of a crossing with four digits between them. You need a cell in the line with just two of those, and a cell in the box with just the other two.</source>
        <translation>交差部分で、候補が合わせて4種類の2マスを探します。そのうち2つだけを候補に持つマスが同じ行や列に、残りの2つだけを持つマスが同じブロックにあれば成立します。</translation>
    </message>
    <message>
        <source>List the ways to fill two or three cells together. Cross out each way that would leave a neighbour of them all with no digit, or a group of such neighbours with too few.
A digit that is in none of the remaining ways &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>2～3マスをまとめて埋める方法を書き出します。それらすべてから影響を受けるマスの候補がなくなる埋め方や、そのようなマスのグループで数字が足りなくなる埋め方を消していきます。
残った埋め方のどれにも現れない数字は&lt;r&gt;誤りです&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for two cells in the same line and box, with several two-note cells in that line or box. Each of those forbids one pair of digits.</source>
        <translation>同じ行や列にあり、ブロックも同じ2マスを探します。その行・列・ブロックにメモが2つのマスがいくつかあれば、それぞれが数字の組を1つずつ禁止します。</translation>
    </message>
    <message>
        <source>One of a cell’s digits must be right, and so must one of a digit’s places in a row, column or box. Try each of these &lt;g&gt;cases&lt;/g&gt; in turn, and follow what it forces.
Whatever every case rules out &lt;r&gt;is wrong&lt;/r&gt;, though you still do not know which case is right.</source>
        <translation>マスの候補は、必ずどれか1つが正解です。行・列・ブロックの中で数字の入る場所も同じです。それぞれの&lt;g&gt;場合&lt;/g&gt;を順に試し、何が決まるかをたどります。
どの場合が正解かわからなくても、すべての場合で除外される候補は&lt;r&gt;誤りです&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Choose a cell with three notes whose neighbours have only two. Follow the first case a few links and note what it rules out, then aim the others at the same notes.</source>
        <translation>メモが3つで、周りにメモが2つのマスが多いマスを選びます。最初の場合を数リンクたどって除外される候補を控え、ほかの場合も同じ候補を目指してたどりましょう。</translation>
    </message>
    <message>
        <source>&lt;g&gt;Suppose&lt;/g&gt; a digit, and play on from it. Unlike in a chain, each move may use several earlier ones. If a cell runs out of digits, or a digit out of places, the supposition &lt;r&gt;was wrong&lt;/r&gt;.
In the hardest puzzles even this stalls, and further digits have to be tested inside the first test.</source>
        <translation>ある数字を&lt;g&gt;仮定&lt;/g&gt;して、そのまま解き進めます。チェーンと違い、1手ごとにそれまでの複数の結果を使えます。マスの候補や数字の入る場所がなくなったら、その仮定は&lt;r&gt;誤りです&lt;/r&gt;。
最難関の問題ではこれでも行き詰まり、仮定の中でさらに別の数字を試す必要があります。</translation>
    </message>
    <message>
        <source>Keep this for when nothing else works. Choose between two possibilities that both force many cells, and mark what follows in colour so that you can take it back.</source>
        <translation>ほかに手がないときの最後の手段です。どちらを選んでも多くのマスが決まる二択を選び、あとで戻せるように、決まったマスに色を付けておきましょう。</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>余分なメモが1つあるせいで成立しないXY-Wingを探します。そのマスを近くのマスと合わせて、数字が1つだけ余るグループにできないか調べましょう。</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>XY-Chainがメモ3つのマスで止まったら、そのマスと近くのマスの候補が合わせて3種類だけかを調べます。そうなら、その2マスを通って先へ進めます。</translation>
    </message>
    <message>
        <source>Pick a cell with three notes. For each, look along its row, column and box for a small group that has this note and one digit common to them all.</source>
        <translation>メモが3つのマスを選びます。メモごとに同じ行・列・ブロックを見渡し、そのメモの数字と、全グループに共通する数字1つを含む小さなグループを探しましょう。</translation>
    </message>
    <message>
        <source>The digits of a cage add up to its sum, and none repeats. Some sums can be made in only a few ways: two cells that make 17 must be 8 and 9. A digit that is part of no way is ruled out.
The last empty cell of a cage takes whatever the sum still needs.</source>
        <translation>ケージの数字は、足すと示された合計になり、重複しません。合計によっては作り方がわずかです。たとえば2マスで17なら、8と9しかありません。どの作り方にも含まれない数字は除外できます。
ケージの最後の空きマスには、合計に足りない分の数字が入ります。</translation>
    </message>
    <message>
        <source>Start with small cages whose sums are very low or very high. Come back to a cage whenever one of its cells is filled or loses a digit.</source>
        <translation>合計がとても小さいか大きい、マスの少ないケージから始めましょう。マスが埋まったり候補が減ったりするたびに、そのケージを見直します。</translation>
    </message>
    <message>
        <source>Cage digit</source>
        <translation>ケージの必須数字</translation>
    </message>
    <message>
        <source>If every way to make a cage’s sum uses some digit, the cage must hold it, and a cell that shares a line or a box with all its places there cannot.
It works the other way too: if a line or a box has room for a digit only inside one cage, that cage can only use the ways that include it.</source>
        <translation>ケージの合計のどの作り方にも含まれる数字は、必ずそのケージに入ります。ケージ内の入る場所すべてと行・列・ブロックのどれかを共有するマスには入りません。
逆も使えます。行・列・ブロックの中で、数字の入る場所が1つのケージの中だけなら、そのケージはその数字を含む作り方に限られます。</translation>
    </message>
    <message>
        <source>Write out the ways to make a cage’s sum, and look for a digit that is in them all: three cells that make 8 always have a 1. It helps most when the cage lies within one line or box.</source>
        <translation>ケージの合計の作り方を書き出し、すべてに含まれる数字を探します。たとえば3マスで8なら、必ず1を使います。ケージが1つの行・列・ブロックに収まっていると、特に効果的です。</translation>
    </message>
    <message>
        <source>Clue fit</source>
        <translation>制約による絞り込み</translation>
    </message>
    <message>
        <source>A clue can be kept in only some ways, and a digit that fits none of them is ruled out.</source>
        <translation>制約を満たす方法は限られており、そのどれにも合わない数字は除外できます。</translation>
    </message>
    <message>
        <source>Suppose that two rows each have only two places for a digit, in the same two columns. One row takes one column and the other takes the other, so both columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>2つの行で、ある数字の入る場所がそれぞれ2つだけで、同じ2列にあるとします。一方の行が片方の列を、もう一方の行が残りの列を使うので、どちらの列でもその数字はこの2行に入り、ほかのマスには入りません。
行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a row with just two places for it, then a second row whose two places complete a rectangle.</source>
        <translation>数字を1つずつ調べます。入る場所が2つだけの行を見つけたら、それと長方形を作る2つの場所を持つ行をもう1つ探しましょう。</translation>
    </message>
    <message>
        <source>Suppose that three rows have all their places for a digit within the same three columns. Each row takes a different column, so all three columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>3つの行で、ある数字の入る場所がすべて同じ3列に収まっているとします。各行が別々の列を使うので、3列ともその数字はこの3行に入り、ほかのマスには入りません。
行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and list the rows that have two or three places for it. Look for three that use only three columns between them.</source>
        <translation>数字を1つずつ調べ、入る場所が2つか3つの行を書き出します。その中から、合わせて3列しか使わない3行を探しましょう。</translation>
    </message>
    <message>
        <source>Two rows would keep a digit within two columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the two rows use up both columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>2つの行で数字の入る場所がほぼ2列に収まり、1つのブロックにだけ余分な場所が1～2か所あるとします。これがフィン（ひれ）です。フィンにその数字が入るか、2つの行が2列とも使うかのどちらかです。
どちらの場合も、その列のほかのマスのうち、フィンと同じブロックにあるものにはその数字は入りません。</translation>
    </message>
    <message>
        <source>When an X-Wing is spoilt by places next to one corner, look in that corner’s box. The corner itself may even be missing, which players call sashimi.</source>
        <translation>1つの隅の近くに余分な場所があってX-Wingにならないときは、その隅のブロックを調べましょう。隅そのものが欠けていてもかまいません。この形は「サシミ」と呼ばれます。</translation>
    </message>
    <message>
        <source>Suppose that four rows have all their places for a digit within the same four columns. Each row takes a different column, so all four columns get their digit from these rows, and lose it everywhere else.
Rows and columns can swap roles.</source>
        <translation>4つの行で、ある数字の入る場所がすべて同じ4列に収まっているとします。各行が別々の列を使うので、4列ともその数字はこの4行に入り、ほかのマスには入りません。
行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>Pick a digit that is hardly on the board yet, and list the rows that have up to four places for it. Look for four that use only four columns between them.</source>
        <translation>盤面にまだほとんど出ていない数字を選び、入る場所が4つ以下の行を書き出します。その中から、合わせて4列しか使わない4行を探しましょう。</translation>
    </message>
    <message>
        <source>Three rows would keep a digit within three columns, but for an extra place or two in one box: the fin. Either the fin holds the digit, or the three rows use up all three columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>3つの行で数字の入る場所がほぼ3列に収まり、1つのブロックにだけ余分な場所が1～2か所あるとします。これがフィン（ひれ）です。フィンにその数字が入るか、3つの行が3列とも使うかのどちらかです。
どちらの場合も、その列のほかのマスのうち、フィンと同じブロックにあるものにはその数字は入りません。</translation>
    </message>
    <message>
        <source>When a swordfish is spoilt by one row, see whether that row’s extra places lie in a box that one of the three columns runs through.</source>
        <translation>1つの行のせいでソードフィッシュにならないときは、その行の余分な場所が、3列のどれかが通るブロックに収まっていないか調べましょう。</translation>
    </message>
    <message>
        <source>Four rows would keep a digit within four columns, but for extra places in one box: the fin. Either the fin holds the digit, or the four rows use up all four columns.
A cell of those columns in the fin’s box loses the digit either way.</source>
        <translation>4つの行で数字の入る場所がほぼ4列に収まり、1つのブロックにだけ余分な場所があるとします。これがフィン（ひれ）です。フィンにその数字が入るか、4つの行が4列とも使うかのどちらかです。
どちらの場合も、その列のほかのマスのうち、フィンと同じブロックにあるものにはその数字は入りません。</translation>
    </message>
    <message>
        <source>When a jellyfish is spoilt by a few places, see whether they all lie in a box that one of the four columns runs through.</source>
        <translation>数か所のせいでジェリーフィッシュにならないときは、それらがすべて、4列のどれかが通る1つのブロックに収まっていないか調べましょう。</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it cover all but one cell, that innie is 45 less their sums. If the cages that cover it stick out by one cell, that outie is their sums less 45.
Two rows or boxes add up to 90, three to 135, and so on.</source>
        <translation>どの行・列・ブロックにも数字が1つずつ入るので、9×9の盤面なら合計は45です（45の法則）。中に収まるケージを除いて1マスだけ残るなら、そのマス（イニー）は45からケージの合計を引いた数です。全体を覆うケージが1マスだけはみ出すなら、そのマス（アウティー）はケージの合計から45を引いた数です。
2つの行やブロックなら合計は90、3つなら135です。</translation>
    </message>
    <message>
        <source>Run your eye along the edge of a box, or of the first few rows or columns, and look for an edge that only one cage crosses.</source>
        <translation>ブロックの境界や、端から数行・数列の境界を目で追い、またいでいるケージが1つだけの所を探しましょう。</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit once, so on a 9×9 board it adds up to 45. If the cages inside it leave a few cells over, or those that cover it stick out by a few, you can work out the sum of those cells, as if they were a cage of their own.
Unlike a cage, they may repeat a digit if they share no line or box.</source>
        <translation>どの行・列・ブロックにも数字が1つずつ入るので、9×9の盤面なら合計は45です（45の法則）。中に収まるケージを除いて数マス残るときや、全体を覆うケージが数マスはみ出すときは、その数マスの合計を求めて、1つのケージのように扱えます。
ただしケージと違い、行・列・ブロックを共有しないマスどうしなら同じ数字も入ります。</translation>
    </message>
    <message>
        <source>Look for an edge of a box or of some rows or columns that only two or three cages cross. It pays off when the sum comes out very low or very high.</source>
        <translation>ブロックや数行・数列の境界で、またいでいるケージが2つか3つだけの所を探しましょう。求めた合計がとても小さいか大きいときに役立ちます。</translation>
    </message>
    <message>
        <source>If all the places for a digit in a box lie in one row, you do not know which of them it takes, but you do know that the row gets its digit inside that box. The rest of the row cannot have it.
The same holds for a column.</source>
        <translation>ブロック内である数字の入る場所がすべて同じ行にあれば、どのマスかはわからなくても、その行のその数字はそのブロック内に入るとわかります。行のほかのマスには入りません。
列でも同じです。</translation>
    </message>
    <message>
        <source>When you look for a digit’s place in a box and find two or three, see whether they line up. If they do, follow the line out of the box.</source>
        <translation>ブロック内で数字の入る場所が2つか3つ見つかったら、一直線に並んでいないか確かめます。並んでいたら、その線をブロックの外まで延ばしましょう。</translation>
    </message>
    <message>
        <source>If all the places for a digit in a row or a column lie in one box, that box gets its digit from the line. The rest of the box cannot have it.</source>
        <translation>行や列である数字の入る場所がすべて同じブロックにあれば、そのブロックのその数字はその行や列に入ります。ブロックのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Take a line with few empty cells, and ask where each missing digit can go. Look for one whose places all fall in the same box.</source>
        <translation>空きマスの少ない行や列で、足りない数字がそれぞれどこに入れられるかを調べます。入る場所がすべて同じブロックにある数字を探しましょう。</translation>
    </message>
    <message>
        <source>Two rows hold every digit twice, and so do two regions. If the regions nearly match the rows, take away the cells that they share: the cells left over on one side hold the same digits as those left over on the other.
The same holds for any number of rows or columns.</source>
        <translation>2つの行にはどの数字も2つずつ入り、2つのエリアでも同じです。エリアと行がほぼ重なっているなら、共通のマスを除いてみます。一方に残るマスと、もう一方に残るマスには、同じ数字の組が入ります。
行や列がいくつでも同じです。</translation>
    </message>
    <message>
        <source>Draw a line across the board after a row or a column. Where regions cross it by only a few cells, compare the cells that poke out with the gaps that they leave.</source>
        <translation>行や列の境目に沿って、盤面を横切る線を引きます。エリアが数マスだけ線を越えていたら、はみ出したマスと、へこんだ部分のマスを見比べましょう。</translation>
    </message>
    <message>
        <source>Two parallel lines each have only two places for a digit, and one place of each lies in the same crossing line. Those two cannot both hold the digit, so at least one of the other two does.
A cell that shares a line or a box with both of those loses the digit.</source>
        <translation>2つの行で、ある数字の入る場所がそれぞれ2つだけで、1つずつが同じ列にあるとします（行と列が逆でも同じです）。その2マスの両方には入らないので、残る2マスの少なくとも一方に入ります。
残る2マスの両方と行・列・ブロックのどれかを共有するマスには、その数字は入りません。</translation>
    </message>
    <message>
        <source>Look for an X-Wing with one corner out of line: two towers of different heights on the same floor. Check the cells near their tops.</source>
        <translation>隅が1つずれたX-Wingを探します。同じ地面に立つ、高さの違う2つのビルの形です。屋上の近くのマスを調べましょう。</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find a box from which a row and a column each lead to just one other place, and see where those two places cross.</source>
        <translation>数字を1つずつ調べます。行と列のそれぞれで、外にある場所がただ1つだけのブロックを見つけ、その2か所から延ばした線が交わるマスを見ましょう。</translation>
    </message>
    <message>
        <source>Two rows, columns or boxes each have only two places for a digit, and one place of the first shares a line or a box with one of the second. Those two cannot both hold the digit, so at least one of the far ends does.
A cell that shares a line or a box with both far ends loses the digit.</source>
        <translation>2つの行・列・ブロックで、ある数字の入る場所がそれぞれ2つだけで、1つずつが行・列・ブロックのどれかを共有しているとします。その2マスの両方には入らないので、反対側の端の少なくとも一方に入ります。
その2つの端の両方と行・列・ブロックのどれかを共有するマスには、その数字は入りません。</translation>
    </message>
    <message>
        <source>Join each two places that are a digit’s only ones in a line or a box, and look for two such links whose ends meet. Skyscrapers and kites are the kinds that use lines alone.</source>
        <translation>行・列・ブロックの中で数字の入る場所が2つだけなら線で結び、端どうしが影響し合う2本を探しましょう。行と列のリンクだけでできる形が、スカイスクレイパーとツーストリングカイトです。</translation>
    </message>
    <message>
        <source>A box has all its places for a digit within one row and one column. If the digit is taken from that row, the box must put it in the column, and the other way round.
A line with only two places, one of them in that row, then blocks the same cell of the column whichever place it uses.</source>
        <translation>ブロック内で、ある数字の入る場所がすべて1つの行と1つの列に収まっているとします。その行に入れられなくなればその列に入り、逆も同じです。
入る場所が2つだけの別の列があり、その一方がこの行にあれば、どちらに入っても、ブロックを通る列の同じマスにその数字は入らなくなります。</translation>
    </message>
    <message>
        <source>Look for a box whose places for a digit form an L, a T or a cross. Follow one arm to a line that has just two places for the digit.</source>
        <translation>数字の入る場所がL字、T字、十字に並ぶブロックを探します。その腕の一方を延ばして、入る場所が2つだけの行や列に当たらないか見ましょう。</translation>
    </message>
    <message>
        <source>Every row, column and box holds each digit exactly once. When only one of its cells is empty, that cell takes the digit that is missing.</source>
        <translation>どの行・列・ブロックにも、すべての数字が1つずつ入ります。空きマスが1つだけなら、そこには足りない数字が入ります。</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is nearly full, and count through its digits until you reach the gap.</source>
        <translation>ほとんど埋まっている行・列・ブロックを探し、数字を順に数えて、抜けているものを見つけましょう。</translation>
    </message>
    <message>
        <source>Every box needs every digit. If the copies of a digit elsewhere on the board block all but one of a box’s empty cells, the digit goes in that cell.
The same holds for a row or a column.</source>
        <translation>どのブロックにも、すべての数字が必要です。盤面のほかの場所にある同じ数字と重複しない空きマスがブロック内に1つだけなら、その数字はそのマスに入ります。
行や列でも同じです。</translation>
    </message>
    <message>
        <source>Pick a digit that is already on the board several times. Picture a line through the row and the column of each copy, and look for a box in which the lines leave just one cell. You need no notes.</source>
        <translation>盤面にすでに多く出ている数字を選びます。その数字から縦と横に線を引くつもりで眺め、線のかからない空きマスが1つだけのブロックを探しましょう。メモは要りません。</translation>
    </message>
    <message>
        <source>A cell cannot repeat a digit from its row, its column or its box. If those three hold all the digits but one between them, the cell takes that one.</source>
        <translation>マスには、同じ行・列・ブロックにある数字は入れられません。この3つを合わせて、まだ出ていない数字が1つだけなら、それがそのマスに入ります。</translation>
    </message>
    <message>
        <source>Try cells where a well-filled row crosses a well-filled column, and count through the digits. With notes, it is a cell that has just one.</source>
        <translation>よく埋まった行と列が交わるマスで、数字を順に確かめましょう。メモを使っているなら、メモが1つだけのマスがそれです。</translation>
    </message>
    <message>
        <source>If two cells of a row, column or box can only be the same two digits, then one takes the first and the other takes the second. Both digits are used up, so no other cell there can have either.</source>
        <translation>同じ行・列・ブロックの2マスの候補が同じ2つの数字だけなら、その2マスに1つずつ入ります。2つとも使い切るので、同じ行・列・ブロックのほかのマスにはどちらも入りません。</translation>
    </message>
    <message>
        <source>Look for two cells whose notes are the same two digits, and that share a row, column or box.</source>
        <translation>同じ行・列・ブロックの中で、メモが同じ2つの数字だけの2マスを探しましょう。</translation>
    </message>
    <message>
        <source>If two digits fit in only the same two cells of a row, column or box, they must fill those cells. Nothing else can go there, whatever else the cells seemed to allow.</source>
        <translation>行・列・ブロックの中で2つの数字が同じ2マスにしか入らないなら、その2マスはその2つの数字で埋まります。ほかに候補があるように見えても、別の数字は入りません。</translation>
    </message>
    <message>
        <source>Whenever a digit has just two places in a box or a line, note them. A second digit with the same two places makes the pair.</source>
        <translation>ブロックや行・列で、入る場所が2つだけの数字を見つけたらメモしておきます。同じ2マスにしか入らない数字がもう1つあれば成立です。</translation>
    </message>
    <message>
        <source>If three cells of a row, column or box have only three digits between them, they use up all three. No other cell there can have any of them.
A cell need not allow all three: 1-2, 2-3 and 1-3 make a triple.</source>
        <translation>同じ行・列・ブロックの3マスの候補が合わせて3種類だけなら、その3マスで3つとも使い切ります。同じ行・列・ブロックのほかのマスには、どれも入りません。
各マスに3つともそろっている必要はありません。「1・2」「2・3」「1・3」でも三国同盟です。</translation>
    </message>
    <message>
        <source>Start from a cell with two or three notes, and look along its line or round its box for two more that bring the total to no more than three digits.</source>
        <translation>メモが2つか3つのマスから始め、同じ行・列・ブロックで、合わせても3種類に収まるマスをあと2つ探しましょう。</translation>
    </message>
    <message>
        <source>If three digits fit in only the same three cells of a row, column or box, they must fill those cells, and nothing else can go there.
A digit need not fit in all three.</source>
        <translation>行・列・ブロックの中で3つの数字が同じ3マスにしか入らないなら、その3マスはその3つの数字で埋まり、別の数字は入りません。
どの数字も3マスすべてに入れられる、という必要はありません。</translation>
    </message>
    <message>
        <source>In a line or box with many empty cells, list the digits that have only two or three places, and look for three that stay within the same three cells.</source>
        <translation>空きマスの多い行・列・ブロックで、入る場所が2つか3つの数字を書き出し、同じ3マスに収まる3つの数字を探しましょう。</translation>
    </message>
    <message>
        <source>If four cells of a row, column or box have only four digits between them, they use up all four. No other cell there can have any of them.</source>
        <translation>同じ行・列・ブロックの4マスの候補が合わせて4種類だけなら、その4マスで4つとも使い切ります。同じ行・列・ブロックのほかのマスには、どれも入りません。</translation>
    </message>
    <message>
        <source>In a line or box that is almost empty, pick out the cells with the fewest notes, and see whether four of them draw on the same four digits.</source>
        <translation>ほとんど空いている行・列・ブロックでメモの少ないマスを拾い、そのうち4マスが同じ4種類の数字に収まらないか調べましょう。</translation>
    </message>
    <message>
        <source>If four digits fit in only the same four cells of a row, column or box, they must fill those cells, and nothing else can go there.</source>
        <translation>行・列・ブロックの中で4つの数字が同じ4マスにしか入らないなら、その4マスはその4つの数字で埋まり、別の数字は入りません。</translation>
    </message>
    <message>
        <source>It is rare. In a line or box that is empty, look for four digits that are all blocked from the same cells, often by one well-filled box or line.</source>
        <translation>めったに現れません。空いている行・列・ブロックで、そろって同じマスに入れられない4つの数字を探しましょう。よく埋まった1つのブロックや行・列が原因のことがよくあります。</translation>
    </message>
    <message>
        <source>Four cells at the corners of a rectangle that spans two boxes cannot all end up as the same two digits: you could swap the digits and have a second solution. A proper puzzle has only one.
So at least one corner must be something else, and whatever would prevent that is ruled out.</source>
        <translation>2つのブロックにまたがる長方形の四隅が、同じ2つの数字だけで埋まることはありません。数字を入れ替えると別の解ができてしまいますが、正しい問題の解は1つだけだからです。
そのため、少なくとも1つの隅には別の数字が入り、それを妨げる候補は除外できます。</translation>
    </message>
    <message>
        <source>Look for two or three cells with the same two notes at the corners of a rectangle in two boxes. Then ask what the other corners can be besides.</source>
        <translation>2つのブロックにまたがる長方形の隅で、同じ2つのメモを持つマスを2つか3つ探します。次に、残りの隅にはほかに何が入れられるかを考えましょう。</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every missing digit two places in each row, column and box, you could switch every cell of a solution to its other digit and have a second one.
When one candidate alone keeps the board from that state, it must be true. The name stands for “bivalue universal grave, plus one”.</source>
        <translation>すべての空きマスの候補が2つで、どの行・列・ブロックでも足りない数字の入る場所が2つずつだとすると、解の各マスをもう一方の候補に替えるだけで別の解ができてしまいます。
ただ1つの候補がその状態を防いでいるなら、その候補が正解です。名前は「Bivalue Universal Grave（全マス二択の墓場）プラス1」の略です。</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every cell has two notes except one, which has three. That cell takes the digit that is noted three times in its row.</source>
        <translation>終盤に、メモが3つのマスが1つだけで、ほかはすべて2つになったときに使えます。そのマスには、同じ行で3回メモされている数字が入ります。</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot all end up as the same two digits, for the digits could then swap and give a second solution.
If one corner has only those two, and the row and column of the opposite corner keep the first digit within the rectangle, that opposite corner cannot be the second: it would force the swap.</source>
        <translation>2つのブロックにまたがる四隅が、同じ2つの数字だけで埋まることはありません。入れ替えると別の解ができてしまうからです。
1つの隅の候補がその2つだけで、対角の隅の行と列では1つ目の数字が長方形の隅にしか入らないなら、対角の隅に2つ目の数字は入りません。入れると、入れ替えられる形になってしまいます。</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle in two boxes whose corners all allow both. At the opposite corner, count each digit’s places in the row and the column.</source>
        <translation>メモが2つのマスから始め、2つのブロックにまたがり、四隅すべてにその2つの候補がある長方形を探します。対角の隅の行と列で、それぞれの数字の入る場所を数えましょう。</translation>
    </message>
    <message>
        <source>Four corners in two boxes cannot end up as the same two digits unless one of them is a given, for the digits could swap and give a second solution. That stays true after you have filled some of them in.</source>
        <translation>2つのブロックにまたがる四隅は、初期数字を含まないかぎり、同じ2つの数字だけで埋まることはありません。入れ替えると別の解ができてしまうからです。いくつかの隅を自分で埋めたあとでも、これは成り立ちます。</translation>
    </message>
    <message>
        <source>Among the digits that you entered, look for three corners of a rectangle in two boxes, with the same digit at two opposite corners. The fourth cannot match the third.</source>
        <translation>自分で入れた数字の中から、2つのブロックにまたがる長方形の3つの隅になっていて、対角の2つが同じ数字のものを探します。4つ目の隅は、3つ目の隅と同じ数字にはなりません。</translation>
    </message>
    <message>
        <source>Six or more cells form a loop if every row, column and box has either two of them or none. They cannot all end up as the same two digits, for the digits could then swap and give a second solution.
So at least one must be something else.</source>
        <translation>6つ以上のマスが、どの行・列・ブロックにも2つずつあるか、まったくないとき、それらはループになります。ループが同じ2つの数字だけで埋まることはありません。入れ替えると別の解ができてしまうからです。
そのため、少なくとも1マスには別の数字が入ります。</translation>
    </message>
    <message>
        <source>When many cells have the same two notes, step from one to the next along rows, columns and boxes. See whether one or two cells with more notes would close the loop.</source>
        <translation>同じ2つのメモを持つマスが多いときは、行・列・ブロックに沿って順にたどります。メモの多いマスを1つか2つ加えるとループが閉じないか、調べましょう。</translation>
    </message>
    <message>
        <source>One cell, the pivot, has two digits left. Each of them would force a different neighbour to be the same third digit, so at least one of those two wings holds it.
A cell that shares a line or a box with both wings loses that digit.</source>
        <translation>軸となるマスの候補が2つあります。どちらになっても、それぞれ別のマス（ウィング）が同じ第3の数字に決まるので、2つのウィングの少なくとも一方にその数字が入ります。
両方のウィングと行・列・ブロックのどれかを共有するマスには、その数字は入りません。</translation>
    </message>
    <message>
        <source>Among the cells with two notes, look for three that use three digits in the pattern 1-2, 1-3, 2-3, where one shares a line or a box with both the others.</source>
        <translation>メモが2つのマスから、「1・2」「1・3」「2・3」のように3種類の数字を使う3マスを探します。そのうち1マスが、ほかの2マスのそれぞれと行・列・ブロックのどれかを共有していれば成立です。</translation>
    </message>
    <message>
        <source>One cell, the pivot, has three digits left. Two of them would each force a neighbour to be the third, and otherwise the pivot is that digit itself. So one of the three cells holds it.
A cell that shares a line or a box with all three loses that digit.</source>
        <translation>軸となるマスの候補が3つあります。そのうち2つは、それぞれ別のマスを第3の数字に決めます。どちらでもなければ、軸のマス自身が第3の数字です。つまり、3マスのどれかにその数字が入ります。
3マスすべてと行・列・ブロックのどれかを共有するマスには、その数字は入りません。</translation>
    </message>
    <message>
        <source>Start from a cell with three notes, such as 1-2-3. Look for 1-3 in its box and 2-3 in its row or column, then check the cells where that box and line overlap.</source>
        <translation>「1・2・3」のようにメモが3つのマスから始めます。同じブロックに「1・3」、同じ行か列に「2・3」を探し、そのブロックと行や列が重なる部分を調べましょう。</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both took the first, they would leave some row, column or box with no place for it. So at least one takes the second.
A cell that shares a line or a box with both loses that second digit.</source>
        <translation>候補が同じ2つの数字だけのマスが2つあります。両方が1つ目の数字になると、どこかの行・列・ブロックでその数字の入る場所がなくなるとします。すると、少なくとも一方は2つ目の数字です。
その両方と行・列・ブロックのどれかを共有するマスには、2つ目の数字は入りません。</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not share a line or a box. For each of the digits, look for a line or box with just two places for it, one blocked by each cell.</source>
        <translation>同じ2つのメモを持ち、行・列・ブロックを共有しない2マスを見つけます。それぞれの数字について、入る場所が2つだけで、その2か所が先の2マスから1つずつ影響を受ける行・列・ブロックを探しましょう。</translation>
    </message>
    <message>
        <source>Clue digit</source>
        <translation>制約の必須数字</translation>
    </message>
    <message>
        <source>A clue must hold a certain digit, which keeps that digit from other cells or narrows the clue.</source>
        <translation>ある制約に必ず入る数字をもとに、ほかのマスからその数字を除外したり、制約の埋め方を絞ったりします。</translation>
    </message>
    <message>
        <source>Some clues hold a digit however they are filled: a renban line of five cells always has a 5, and a circle has the digits that it lists. A cell in line with all the places for that digit &lt;r&gt;cannot have it&lt;/r&gt;.
It works the other way too. If a row, column or box has room for a digit only on one clue, that clue must be filled in a way that uses it.</source>
        <translation>どう埋めても必ず特定の数字が入る制約があります。5マスの連番ラインには必ず5が入り、角の丸の周りには書かれた数字が入ります。その数字の入る場所すべてから影響を受けるマスに、&lt;r&gt;その数字は入りません&lt;/r&gt;。
逆も成り立ちます。行・列・ブロックで、ある数字の入る場所が1つの制約の上にしかなければ、その制約はその数字を使って埋めることになります。</translation>
    </message>
    <message>
        <source>When a clue has few ways left, look for a digit that is in them all. It helps most when that digit’s places share a row, a column or a box.</source>
        <translation>制約の埋め方が残り少なくなったら、そのすべてに含まれる数字を探します。その数字の入る場所が同じ行・列・ブロックにあると、特に効果的です。</translation>
    </message>
    <message>
        <source>The known sum of rows, columns or boxes, with the sums that arrows and other clues give, limits the cells left over.</source>
        <translation>行・列・ブロックの決まった合計と、矢印などの制約からわかる合計を使って、残りのマスを絞り込みます。</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. An arrow’s shaft makes as much as its circle, so in that sum you can put the circle in place of the shaft. Little killers, region sum lines, X and V and cages do the same.
If few cells are left, you know what they come to, and that limits how low or how high each can be.</source>
        <translation>9×9の盤面では、どの行・列・ブロックも合計は45です。矢印の線上の合計は丸の数字と同じなので、この計算では線の部分を丸に置き換えられます。リトルキラー、エリアサムライン、XV、ケージも同じように使えます。
残るマスが少なければその合計がわかり、各マスの下限と上限が決まります。</translation>
    </message>
    <message>
        <source>Look for a box or a line that is mostly covered by arrows or other sums. Count a circle twice if it lies there together with its shaft.</source>
        <translation>矢印などの合計の制約で、大部分が覆われたブロックや行・列を探します。丸と線の両方がその中にあれば、丸を2回数えましょう。</translation>
    </message>
    <message>
        <source>Pair through a clue</source>
        <translation>制約による同盟</translation>
    </message>
    <message>
        <source>Cells that a clue keeps apart have only as many digits as cells, and so use them up.</source>
        <translation>制約によって同じ数字を入れられないマスどうしが、マスと同じ数の候補しか持たず、それを使い切ります。</translation>
    </message>
    <message>
        <source>Two cells that can only be 1 or 2 hold one each, as long as they must differ. They need not share a row for that: a knight’s move or a line without repeats will do.
A cell that must differ from both &lt;r&gt;can be neither&lt;/r&gt;. The same holds for three cells and three digits, or four and four.</source>
        <translation>候補が1と2だけの2マスは、同じ数字を入れられない関係なら、1と2を1つずつ使います。同じ行にある必要はなく、ナイトの動きや重複禁止のラインで結ばれていれば十分です。
その両方と違う数字になるべきマスには、&lt;r&gt;どちらも入りません&lt;/r&gt;。3マスと3つの数字、4マスと4つの数字でも同じです。</translation>
    </message>
    <message>
        <source>When two cells have the same two notes, check whether a clue joins them, or joins a third cell to both.</source>
        <translation>同じ2つのメモを持つマスが2つあったら、制約がその2マスを結んでいないか、別のマスをその両方と結んでいないか調べましょう。</translation>
    </message>
    <message>
        <source>Competing clues</source>
        <translation>制約の競合</translation>
    </message>
    <message>
        <source>Two clues that lie close together draw on the same digits. Two cells that make 5 are 1+4 or 2+3. If a white dot in the same row could only be 1 and 2, it would spoil both.
Write out the ways to fill one clue, and cross out each that leaves another clue, a cell, or a row, column or box with nothing. A digit that is in no other way &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>近くにある2つの制約は、同じ数字を取り合います。合計5の2マスは1+4か2+3です。もし同じ行の白丸に1と2しか入らなければ、どちらも作れなくなります。
一方の制約の埋め方を書き出し、別の制約やマス、行・列・ブロックを埋められなくするものを消しましょう。残った埋め方のどれにもない数字は&lt;r&gt;誤りです&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for two clues in one box or line that both want low digits, or both high ones. Begin with the clue that has fewer ways.</source>
        <translation>同じブロックや行・列で、どちらも小さい数字、またはどちらも大きい数字を必要とする2つの制約を探します。埋め方の少ないほうから始めましょう。</translation>
    </message>
    <message>
        <source>Emptied neighbour</source>
        <translation>周りの行き詰まり</translation>
    </message>
    <message>
        <source>A digit would at once leave another cell with no digit, or a row, column or box with no place for one.</source>
        <translation>ある数字を入れると、すぐに別のマスの候補がなくなるか、行・列・ブロックで数字の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>Clues give a digit a longer reach. It blocks cells a knight’s move away, or takes the next digits from the cells beside it, or fixes its partner on a dot.
If that leaves a cell with nothing, or a row, column or box without room for some digit, the digit that you tried &lt;r&gt;is wrong&lt;/r&gt;.</source>
        <translation>制約があると、数字の影響は遠くまで届きます。ナイトの動きで結ばれたマスを妨げたり、隣のマスから前後の数字を奪ったり、丸印の相手を決めたりします。
その結果、候補のないマスができたり、行・列・ブロックで数字の入る場所がなくなったりするなら、試した数字は&lt;r&gt;誤りです&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Start from a digit that has two or three places close together in a box. Look for one cell that reaches them all, by its lines or by its clues.</source>
        <translation>ブロック内で、入る場所が近くの2～3マスに限られた数字から始めます。行・列や制約を通じて、そのすべてに影響するマスを探しましょう。</translation>
    </message>
    <message>
        <source>Colouring cells</source>
        <translation>マスのカラーリング</translation>
    </message>
    <message>
        <source>Some cells must hold the same unknown digit, so each can only be what the others can.</source>
        <translation>まだわからない同じ数字が入るマスどうしでは、共通する候補だけが残ります。</translation>
    </message>
    <message>
        <source>You can follow a digit without knowing it. Give a cell a colour, and ask where that colour can go in another row, column or box. Palindromes and clones pass it on, and rules such as the knight’s move block it.
If only one cell is left, it holds the same digit. Cells of one colour can only be what they &lt;g&gt;all&lt;/g&gt; can be.</source>
        <translation>数字は、値がわからなくても追いかけられます。マスに色を付け、別の行・列・ブロックでその色がどこに入るか考えましょう。回文ラインやクローンは色を伝え、アンチナイトなどのルールは色を妨げます。
残るマスが1つだけなら、そこには同じ数字が入ります。同じ色のマスに入るのは、その&lt;g&gt;すべて&lt;/g&gt;に共通する候補だけです。</translation>
    </message>
    <message>
        <source>Colour both ends of a palindrome, or a cell in the middle of an anti-knight board, and look for a box in which all cells but one are blocked.</source>
        <translation>回文ラインの両端や、アンチナイトの盤面の中央付近のマスに色を付け、1マス以外すべて妨げられるブロックを探しましょう。</translation>
    </message>
    <message>
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>1つの数字を追います。&lt;b&gt;ここに入らない&lt;/b&gt;なら、その行・列・ブロックで残る唯一の場所に&lt;g&gt;必ず入ります&lt;/g&gt;。すると3番目のマスには入らないので4番目に入る、というように続きます。
最初のマスか最後のマスのどちらかには、その数字が入ります。その両方と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell that shares a row, column or box with each &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>候補が2つのマスは、ドミノ倒しのように決まります。最初のマスが&lt;b&gt;一方の数字でない&lt;/b&gt;なら、&lt;g&gt;もう一方の数字です&lt;/g&gt;。すると次のマスの候補が1つ消え、そのマスも決まります。
最初のマスで外した数字が最後のマスに入るなら、この2マスのどちらかはその数字です。その両方と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that share a row, column or box with both an odd one and an even one.</source>
        <translation>同じ2つのメモを持つマスを4つ以上探します。「奇数番、偶数番」と数えながら順にたどり、奇数番と偶数番の両方と行・列・ブロックのどれかを共有するマスを調べましょう。</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell that shares a row, column or box with a cell of each side &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side share a row, column or box, that whole side is wrong.</source>
        <translation>行・列・ブロックの中で数字の入る場所が2つだけなら、どちらか一方だけが正解です。このようなペアをつなぐと、マスは&lt;g&gt;A組&lt;/g&gt;と&lt;b&gt;B組&lt;/b&gt;に分かれます。一方の組にはすべてその数字が入り、もう一方にはまったく入りません。
両方の組のマスと行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。また、同じ組の2マスが同じ行・列・ブロックにあれば、その組はすべて誤りです。</translation>
    </message>
    <message>
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>同じ行・列・ブロックのいくつかのマスで、3マスに4種類というように、候補の数字が1つだけ余ることがあります。これをALS（Almost Locked Set）と呼び、数字を1つ失うと&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。
このような2つのグループが、片方にしか入らない数字を取り合うと、取れなかった側は残りの数字をすべて使います。そのため、ほかに共通の数字があれば必ずどちらかに入り、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, and has one of them only within the cell’s row, column or box.</source>
        <translation>メモが2つのマスは最小のALSなので、そこから始めます。その2つの数字を両方含み、一方の数字の入る場所がそのマスと同じ行・列・ブロックに限られるグループを、近くで探しましょう。</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>数字が1つだけ余るグループが3つあります。真ん中のグループは、最初のグループとある数字を、最後のグループと別の数字を取り合います。
真ん中のグループは両方を譲れないので、外側のどちらかが数字を失い、&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。外側の2グループに共通の数字があれば、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>グループでつないだXY-Chainです。どのグループも数字が1つだけ余っているので、&lt;b&gt;1つ失う&lt;/b&gt;と&lt;g&gt;残りをすべて使い&lt;/g&gt;、そのうちの1つを今度は次のグループが失います。
両端のグループに共通する数字は、必ずどちらかに入ります。その場所すべてと行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell that shares a row, column or box with each of its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>1つのマスを「茎」とします。茎がどの候補になっても、「花びら」（数字が1つだけ余るグループ）のどれかがその数字を失います。
つまり茎が何であっても、どれかの花びらは&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。すべての花びらに共通の数字があれば、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>In these nudges, %1 is a clue, such as &quot;the thermometer&quot;, and %2 a box, a row or a column.</extracomment>
        <translation>&lt;g&gt;%2&lt;/g&gt;で、%1が許す数字を考えてみましょう。</translation>
    </message>
    <message>
        <source>Ask how low and how high %1 lets the digits go in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1により、&lt;g&gt;%2&lt;/g&gt;の数字がどこまで小さく、どこまで大きくなれるか考えましょう。</translation>
    </message>
    <message>
        <source>Think of high and low digits where %1 passes through &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1が&lt;g&gt;%2&lt;/g&gt;を通る所で、大きい数字と小さい数字について考えましょう。</translation>
    </message>
    <message>
        <source>Think of odd and even digits at %1 in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;にある%1で、奇数と偶数について考えましょう。</translation>
    </message>
    <message>
        <source>Count in threes along %1, into &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1に沿って、&lt;g&gt;%2&lt;/g&gt;まで3マスずつ数えてみましょう。</translation>
    </message>
    <message>
        <source>Compare the cells of %1 in &lt;g&gt;%2&lt;/g&gt; with those that they must equal.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;にある%1のマスを、同じ数字になるはずのマスと比べてみましょう。</translation>
    </message>
    <message>
        <source>Direct clue</source>
        <translation>制約から直接</translation>
    </message>
    <message>
        <source>A clue, by itself or with a digit that is already there, limits a cell.</source>
        <translation>制約だけで、またはすでに入っている数字と合わせて、マスの候補を絞れます。</translation>
    </message>
    <message>
        <source>Some clues speak for themselves: a grey disc is odd, and a black dot never touches a 5 or a 7.
Others speak as soon as one of their cells is filled. Next to a 4, a white dot leaves only 3 and 5.</source>
        <translation>見ただけでわかる制約があります。灰色の円は奇数で、黒丸に5や7が接することはありません。
マスが1つ埋まるとすぐにわかる制約もあります。白丸をはさんだ4の隣は、3か5だけです。</translation>
    </message>
    <message>
        <source>Whenever you enter a digit, look at every dot and line that touches it.</source>
        <translation>数字を入れるたびに、そのマスに接する丸印や線をすべて確かめましょう。</translation>
    </message>
    <message>
        <source>Clue bounds</source>
        <translation>制約の下限と上限</translation>
    </message>
    <message>
        <source>A line or a sum keeps its digits from going too low or too high.</source>
        <translation>線や合計によって、数字の下限と上限が決まります。</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must leave room for the lower digits before it and the higher ones after it.
Sums have bounds too. Three cells of an arrow in one box make at least 1+2+3, so the circle is at least 6.</source>
        <translation>温度計の各マスは、手前に小さい数字、先に大きい数字が入る余地を残す必要があります。
合計にも下限と上限があります。矢印の3マスが同じブロックにあれば少なくとも1+2+3になるので、丸は6以上です。</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest digits that the cells can hold, and then the highest.</source>
        <translation>長い線や、極端に小さい数・大きい数から始めましょう。各マスに入る最小の数字を試し、次に最大の数字を試します。</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>大と小</translation>
    </message>
    <message>
        <source>High and low digits take turns along a whisper line.</source>
        <translation>ウィスパーライン上では、大きい数字と小さい数字が交互に並びます。</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost all its high digits, or all its low ones. Then count along in twos.</source>
        <translation>線上で、大きい数字か小さい数字の候補がすべて消えたマスを探します。そこから2マスずつ数えていきましょう。</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇数・偶数</translation>
    </message>
    <message>
        <source>Knowing that one cell is odd or even settles the same question for others.</source>
        <translation>1つのマスが奇数か偶数かわかると、ほかのマスの奇数・偶数も決まります。</translation>
    </message>
    <message>
        <source>A white dot and a V each join an odd digit to an even one, and an X joins two of a kind. Along a parity line, odd and even take turns.
You need not know a cell’s digit to use this, only whether it is odd or even.</source>
        <translation>白丸とVは奇数と偶数を結び、Xは奇数どうしか偶数どうしを結びます。パリティライン上では、奇数と偶数が交互に並びます。
マスの数字がわからなくても、奇数か偶数かさえわかれば使えます。</translation>
    </message>
    <message>
        <source>Look for a cell at a dot or on a line whose digits are all odd, or all even.</source>
        <translation>丸印の隣や線上で、候補がすべて奇数、またはすべて偶数のマスを探しましょう。</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>数字の区分</translation>
    </message>
    <message>
        <source>On an entropic or a modular line, each kind of digit returns at every third cell.</source>
        <translation>エントロピーラインやモジュラーラインでは、同じ区分の数字が3マスごとに現れます。</translation>
    </message>
    <message>
        <source>Look for a cell of the line that has lost a whole band. Then count along in threes.</source>
        <translation>線上で、ある区分の候補がすべて消えたマスを探します。そこから3マスずつ数えていきましょう。</translation>
    </message>
    <message>
        <source>Equal cells</source>
        <translation>同じ数字のマス</translation>
    </message>
    <message>
        <source>Two cells that must be equal can hold only the digits that both of them can.</source>
        <translation>同じ数字になるはずの2マスには、両方に共通する候補しか入りません。</translation>
    </message>
    <message>
        <source>A palindrome makes two cells equal if they are equally far from its ends, and a clone makes each cell equal to its copy.
Whatever is ruled out for one of the two is ruled out for the other.</source>
        <translation>回文ラインでは両端から同じ距離にある2マスが、クローンでは同じ位置にある2マスが、同じ数字になります。
一方で除外された数字は、もう一方でも除外できます。</translation>
    </message>
    <message>
        <source>Take the cells in pairs, and compare what each of the two can still be.</source>
        <translation>対になるマスを取り上げ、それぞれに残っている候補を比べましょう。</translation>
    </message>
    <message>
        <source>Sandwich ends</source>
        <translation>サンドイッチの両端</translation>
    </message>
    <message>
        <source>A sandwich’s sum says how far apart its lowest and highest digits stand.</source>
        <translation>サンドイッチの合計から、最小の数字と最大の数字がどれだけ離れているかがわかります。</translation>
    </message>
    <message>
        <source>A large sum needs many cells between the 1 and the 9, and a small one few. A sum of 30 takes five or six cells, so neither end can be near the middle of the line.
A cell cannot be a 1 or a 9 if that leaves no place for the other at the right distance.</source>
        <translation>合計が大きければ1と9の間のマスは多く、小さければ少なくなります。合計30には5マスか6マス必要なので、どちらの端も行や列の中央付近には入りません。
ちょうどよい距離にもう一方の入る場所がないマスには、1も9も入りません。</translation>
    </message>
    <message>
        <source>Start with the largest sums, and with lines that already have their 1 or their 9.</source>
        <translation>合計が特に大きい所や、1か9がすでに入っている行・列から始めましょう。</translation>
    </message>
    <message>
        <source>A clue limits what its cells can hold together. An arrow of two cells in one box, with a 6 in its circle, is 1+5 or 2+4: it has no 3.
List the pairs, sums or runs that still fit. A digit that is in none of them is ruled out.</source>
        <translation>制約は、そのマスに入る数字の組み合わせを限ります。同じブロックにある2マスの矢印で、丸が6なら1+5か2+4なので、3は入りません。
まだ当てはまるペア、合計、連番を書き出しましょう。そのどれにもない数字は除外できます。</translation>
    </message>
    <message>
        <source>Come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>マスが埋まったり候補が減ったりするたびに、その制約を見直しましょう。</translation>
    </message>
    <message>
        <source>Set equivalence</source>
        <translation>集合の等価性（SET）</translation>
    </message>
    <message>
        <source>Two sets of lines or boxes hold the same digits, and so do the cells that are left when their overlap is taken away.</source>
        <translation>行・列やブロックの2つの集まりには同じ数字が入るので、重なりを除いた残りのマスにも同じ数字が入ります。</translation>
    </message>
    <message>
        <source>Four rows hold every digit four times, and so do four columns. Take away the cells that they share. What is left of the rows, &lt;g&gt;side A&lt;/g&gt;, must hold the same digits as what is left of the columns, &lt;b&gt;side B&lt;/b&gt;. Lines can be set against boxes in the same way.
Each side must still get the digits that the other has more of. If those are enough to fill its empty cells, &lt;r&gt;no other digit fits there&lt;/r&gt;.</source>
        <translation>4つの行にはどの数字も4回ずつ入り、4つの列も同じです。両方に共通するマスを取り除きます。行の残りである&lt;g&gt;A組&lt;/g&gt;には、列の残りである&lt;b&gt;B組&lt;/b&gt;と同じ数字が入るはずです。行・列とブロックも、同じように比べられます。
どちらの組にも、相手の組のほうに多くある数字がこれから入ります。それだけで空きマスが埋まるなら、&lt;r&gt;ほかの数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for a few rows whose givens are mostly of some digits, and as many columns whose givens are mostly of the others, with few givens where they cross. List the givens of each side, and count the empty cells.</source>
        <translation>初期数字が一部の数字に偏った数行と、残りの数字に偏った同じ数の列で、交点に初期数字が少ないものを探します。各組の初期数字を書き出し、空きマスを数えましょう。</translation>
    </message>
    <message>
        <source>Exocet</source>
        <translation>エグゾセ</translation>
    </message>
    <message>
        <source>The two digits of two cells in one box must turn up again in two cells of the boxes beside it.</source>
        <translation>1つのブロックの2マスに入る2つの数字が、横に並ぶブロックの2マスにもう一度現れます。</translation>
    </message>
    <message>
        <source>Two cells in one box and one row, the &lt;g&gt;base&lt;/g&gt;, have three or four digits between them. Take the box’s third column, and one column from each box beside it. These three columns need three copies of any digit that is in the base.
Say that &lt;b&gt;beyond those three boxes&lt;/b&gt; the columns have room for only two copies, and that within them only two cells, the &lt;v&gt;targets&lt;/v&gt;, can take the third. Then both digits of the base are in the targets, which &lt;r&gt;lose all other digits&lt;/r&gt;. Rows and columns can swap parts.</source>
        <translation>同じブロック・同じ行にあり、候補が合わせて3～4種類の2マスを&lt;g&gt;ベース&lt;/g&gt;とします。そのブロックの残りの1列と、横に並ぶ各ブロックから1列ずつを選びます。ベースに入る数字は、この3列に合わせて3個必要です。
これらの列で、&lt;b&gt;3つのブロックの外&lt;/b&gt;には2個しか入らず、内側で3個目を入れられるのは&lt;v&gt;ターゲット&lt;/v&gt;と呼ぶ2マスだけだとします。するとベースの数字は両方ともターゲットに入り、そこから&lt;r&gt;ほかの数字をすべて除外できます&lt;/r&gt;。行と列を入れ替えても同じです。</translation>
    </message>
    <message>
        <source>Look for two cells in line in a box with the same three or four notes. In each box beside it, look off that line for a cell with those notes, whose neighbour across the line can take none of them. Then check each digit along the three crossing lines.</source>
        <translation>ブロック内で一直線に並び、同じ3～4個のメモを持つ2マスを探します。その並びの先にある各ブロックで、並びから外れた位置に同じメモを持ち、並びと直交する方向の相方にはそのどれも入らないマスを探します。それから、交差する3本の行・列に沿って各数字を確かめましょう。</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>ファイアワークス</translation>
    </message>
    <message>
        <source>A row and a column each let some digits out of a box in one cell only, so those cells and the crossing hold them.</source>
        <translation>ある数字がブロックの外に入れる場所が行にも列にも1マスずつしかないとき、その数字はそれらのマスか交点に入ります。</translation>
    </message>
    <message>
        <source>A &lt;a&gt;row and a column&lt;/a&gt; cross in a &lt;b&gt;box&lt;/b&gt;. Say that outside the box each has just one place for some digit. If the digit is in neither place, both lines have it inside the box, and that can only be where they cross. So it is in one of &lt;g&gt;three cells&lt;/g&gt;.
If three digits do this with the same three cells, they fill them, and &lt;r&gt;other digits go&lt;/r&gt;. So do two digits from one corner of a rectangle and two more from the opposite corner.</source>
        <translation>&lt;a&gt;行と列&lt;/a&gt;が、ある&lt;b&gt;ブロック&lt;/b&gt;の中で交わっています。ブロックの外では、ある数字の入る場所がそれぞれ1つだけだとします。そのどちらにも入らなければ、行でも列でもブロックの中に入ることになり、それができるのは交点だけです。つまり、この数字は&lt;g&gt;3マス&lt;/g&gt;のどれかに入ります。
同じ3マスで3つの数字がこうなれば、その3つでマスが埋まり、&lt;r&gt;ほかの数字は除外できます&lt;/r&gt;。長方形の1つの角で2つの数字、対角で別の2つの数字がこうなる場合も同じです。</translation>
    </message>
    <message>
        <source>Look for a box that is nearly empty, with a row and a column that are crowded outside it. For each line, note the digits that have one place outside the box, and see whether the same ones share a cell in both.</source>
        <translation>ほとんど空のブロックと、その外側がよく埋まっている行と列を探します。それぞれで、ブロックの外に入る場所が1つしかない数字を調べ、行でも列でも同じ数字が1マスに集まっていないか確かめましょう。</translation>
    </message>
    <message>
        <source>Franken fish</source>
        <translation>フランケンフィッシュ</translation>
    </message>
    <message>
        <source>Some lines and boxes keep a digit within as many other lines and boxes, which lose it elsewhere.</source>
        <translation>いくつかの行・列やブロックの数字が、同じ数の別の行・列やブロックの中に限られるので、後者のほかのマスから除外できます。</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;a few rows and boxes&lt;/g&gt; that each need some digit, and have no place for it in common. Three of them need three copies of the digit. If all their places lie within &lt;a&gt;three columns or other boxes&lt;/a&gt;, those copies use them up, and their other cells &lt;r&gt;cannot have the digit&lt;/r&gt;. Rows and columns can swap parts.
A few places may stick out. They are called &lt;v&gt;fins&lt;/v&gt;. Then only the cells that also share a row, column or box with every fin lose the digit.</source>
        <translation>ある数字がそれぞれに必要で、その入る場所が重ならない&lt;g&gt;いくつかの行とブロック&lt;/g&gt;を選びます。3つ選べば、その数字は3個必要です。入る場所がすべて&lt;a&gt;3つの列や別のブロック&lt;/a&gt;に収まるなら、その3個で使い切るので、そこにあるほかのマスに&lt;r&gt;その数字は入りません&lt;/r&gt;。行と列を入れ替えても同じです。
場所がいくつかはみ出すこともあります。これを&lt;v&gt;フィン&lt;/v&gt;と呼びます。その場合は、どのフィンとも行・列・ブロックのどれかを共有するマスだけから除外できます。</translation>
    </message>
    <message>
        <source>Look at one digit. When an X-Wing or a swordfish fails because the places of its lines bunch up in a box, count that box instead of the crossing lines. Or use a box with few places instead of one of the lines.</source>
        <translation>1つの数字に注目します。入る場所が1つのブロックに固まっていてX-Wingやソードフィッシュが成立しないときは、交差する行・列の代わりにそのブロックを数えましょう。行・列の1本の代わりに、入る場所の少ないブロックを使う手もあります。</translation>
    </message>
    <message>
        <source>SK loop</source>
        <translation>SKループ</translation>
    </message>
    <message>
        <source>A loop of cells through four boxes has only just enough digits to fill it, so its lines and boxes lose them elsewhere.</source>
        <translation>4つのブロックを巡るマスのループを埋める数字がぎりぎりしかないので、その行・列・ブロックのほかのマスから除外できます。</translation>
    </message>
    <message>
        <source>Two rows and two columns cross at &lt;v&gt;four filled cells&lt;/v&gt;, in four boxes. The other cells of those lines in those boxes make a &lt;g&gt;loop&lt;/g&gt; of up to 16 cells.
A line or a box can give the loop each digit only once. If the four lines and four boxes can supply only as many digits as the loop has cells, every one is needed. The rest of each line and box &lt;r&gt;loses the digits that it supplies&lt;/r&gt;.</source>
        <translation>2つの行と2つの列が、4つのブロックにある&lt;v&gt;4つの埋まったマス&lt;/v&gt;で交わっています。これらのブロック内で、その行・列にあるほかのマスは、最大16マスの&lt;g&gt;ループ&lt;/g&gt;になります。
1つの行・列・ブロックがループに出せるのは、どの数字も1回だけです。4本の行・列と4つのブロックが出せる数字がループのマスと同じ数しかなければ、そのすべてが必要です。各行・列・ブロックの残りのマスから、&lt;r&gt;ループに出す数字を除外できます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for four givens at the corners of a rectangle, each with empty cells beside it in its box. Go round the loop two cells at a time: each two should share two digits with the two before, and their other two digits with the two after.</source>
        <translation>長方形の四隅にあり、ブロック内の縦横に空きマスがある4つの初期数字を探します。ループを2マスずつたどり、どの2マスも、2つの数字を前の2マスと、残り2つの数字を次の2マスと共有しているか確かめましょう。</translation>
    </message>
    <message>
        <source>Multi-sector locked set</source>
        <translation>マルチセクター・ロックドセット</translation>
    </message>
    <message>
        <source>The cells where some rows and columns cross have only just enough digits to fill them, so those are used up.</source>
        <translation>いくつかの行と列の交点を埋める数字がぎりぎりしかないので、それらはすべて使われます。</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;empty cells&lt;/g&gt; in which a few rows cross a few columns. For each digit, find the fewest &lt;a&gt;rows, columns and boxes&lt;/a&gt; that hold all its places among them. It can fill no more of the cells than that.
If these limits add up to just the number of cells, every digit must reach its limit. Each row, column and box that was counted then &lt;r&gt;loses its digit&lt;/r&gt; everywhere else.</source>
        <translation>いくつかの行と列が交わる&lt;g&gt;空きマス&lt;/g&gt;を選びます。数字ごとに、その中の入る場所をすべて含む、なるべく少ない&lt;a&gt;行・列・ブロック&lt;/a&gt;を探します。その数字で埋められるマスは、その個数までです。
この上限の合計がマスの数とちょうど同じなら、どの数字も上限まで使われます。すると、数えた各行・列・ブロックのほかのマスから、&lt;r&gt;その数字を除外できます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Split the digits into two sets. Look for about four rows whose givens are mostly of one set, and about four columns whose givens are mostly of the other, which cross at empty cells. Count the first set by rows and the second by columns, and use a box where that takes fewer.</source>
        <translation>数字を2組に分けます。初期数字が一方の組に偏った4行ほどと、もう一方に偏った4列ほどで、空きマスで交わるものを探します。前者の数字は行で、後者の数字は列で数え、ブロックのほうが少なく済むならブロックを使いましょう。</translation>
    </message>
    <message>
        <source>Multi-colouring</source>
        <translation>マルチカラーリング</translation>
    </message>
    <message>
        <source>Two colourings of one digit have colours that clash, so one of their opposite colours is true.</source>
        <translation>1つの数字の2つの塗り分けに両立しない色があるので、それぞれの反対の色のどちらかが正解です。</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;, of which one has the digit everywhere. Other pairs may form a second set, with &lt;v&gt;side C&lt;/v&gt; and &lt;a&gt;side D&lt;/a&gt;.
If a cell of side A shares a row, column or box with a cell of side C, they cannot both be right. So side B or side D is, and a cell that shares a row, column or box with a cell of each &lt;r&gt;cannot have the digit&lt;/r&gt;.</source>
        <translation>行・列・ブロックで数字の入る場所が2つだけなら、片方だけが正解です。このようなペアをつなぐと&lt;g&gt;A組&lt;/g&gt;と&lt;b&gt;B組&lt;/b&gt;に分かれ、どちらか一方の全マスにその数字が入ります。別のペアが、&lt;v&gt;C組&lt;/v&gt;と&lt;a&gt;D組&lt;/a&gt;からなる2つ目のまとまりを作ることもあります。
A組のマスとC組のマスが行・列・ブロックのどれかを共有していれば、両方が正解にはなれません。つまりB組かD組が正解なので、その両方の組のマスと行・列・ブロックのどれかを共有するマスに&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>When simple colouring of a digit gives nothing, colour its other pairs with two new colours. Look for two cells of different sets in one row, column or box, and then for a cell that lies between their opposite colours.</source>
        <translation>シンプルカラーリングで何も出なければ、同じ数字の残りのペアを新しい2色で塗ります。同じ行・列・ブロックにある別々のまとまりの2マスを探し、次に、それぞれの反対の色の両方から影響を受けるマスを探しましょう。</translation>
    </message>
    <message>
        <source>3D Medusa</source>
        <translation>3Dメデューサ</translation>
    </message>
    <message>
        <source>Linked candidates of several digits fall into two colours, of which exactly one is true.</source>
        <translation>複数の数字のつながった候補が2色に分かれ、その片方だけが正解です。</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. The same goes for a cell with just two digits. Such pairs join up across digits, and fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side is all right, and the other all wrong.
A note that either side would rule out &lt;r&gt;can go&lt;/r&gt;. And a side that would break a rule, or leave a cell with no digit, is the wrong one.</source>
        <translation>行・列・ブロックで数字の入る場所が2つだけなら、片方だけが正解です。候補が2つだけのマスも同じです。このようなペアを数字をまたいでつなぐと、&lt;g&gt;A組&lt;/g&gt;と&lt;b&gt;B組&lt;/b&gt;に分かれます。一方の組はすべて正解で、もう一方はすべて誤りです。
どちらの組が正解でも除外されるメモは、&lt;r&gt;消せます&lt;/r&gt;。また、ルールに反したり、候補のないマスを作ったりする組は誤りです。</translation>
    </message>
    <message>
        <source>Colour one digit as in simple colouring. Whenever you reach a cell with two notes, give its other note the opposite colour, and go on with that digit too. Then check each side for a clash, and each plain note against both sides.</source>
        <translation>シンプルカラーリングと同じように、1つの数字を塗ります。メモが2つのマスに来たら、もう一方のメモを反対の色で塗り、その数字でも続けます。最後に、各組に矛盾がないか、色のないメモが両方の組とぶつからないか調べましょう。</translation>
    </message>
    <message>
        <source>Tridagon</source>
        <translation>トリダゴン</translation>
    </message>
    <message>
        <source>Three digits cannot fill twelve cells that slant through four boxes, so one of those cells holds another.</source>
        <translation>4つのブロックに斜めに並ぶ12マスは3つの数字では埋められないので、どれかに別の数字が入ります。</translation>
    </message>
    <message>
        <source>Look for three digits that are hardly given at all, and four boxes in which the same three notes run along a diagonal, which may wrap round the box. Check that one box slants against the rest, and find the extra notes.</source>
        <translation>初期数字にほとんどない3つの数字と、その3つのメモが斜めに並ぶ4つのブロックを探します（斜めの並びはブロックの端から反対側へ続いてもかまいません）。1つのブロックだけ傾きが逆なことを確かめ、余分なメモを見つけましょう。</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Four cells have four digits, of which three fit only once, so one of the cells holds the fourth.</source>
        <translation>4マスの候補が4種類で、うち3つは1回しか入らないので、どれかのマスに4つ目の数字が入ります。</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;four cells&lt;/g&gt; that have only four digits between them. If all those that can take some digit lie in one row, column or box, that digit fills at most one of them.
When this is so for three of the digits, a cell is left over, and it must take the fourth. A cell that shares a row, column or box with every place of that fourth digit &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>候補が合わせて4種類しかない&lt;g&gt;4マス&lt;/g&gt;を選びます。ある数字を入れられるマスがすべて同じ行・列・ブロックにあれば、その数字で埋まるのは多くても1マスです。
3つの数字がそうなら、1マスが余り、そこには4つ目の数字が入ります。4つ目の数字の入る場所すべてと行・列・ブロックのどれかを共有するマスに、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Start from a cell with up to four notes, and look along its row or column and round its box for three more cells that use only the same four digits. Find the one digit whose places do not all line up.</source>
        <translation>メモが4つ以下のマスから始め、同じ行や列とブロックの中で、同じ4つの数字だけを使うマスをあと3つ探します。入る場所が1つの行・列・ブロックに収まらない、ただ1つの数字を見つけましょう。</translation>
    </message>
    <message>
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell that shares a row or column with each far end loses the digit.</source>
        <translation>ある行と列で、数字の入る場所がそれぞれ2つだけで、1つずつが同じブロックにあるとします。その2マスの両方には入らないので、反対側の端の少なくとも一方に入ります。
その2つの端のどちらとも行か列を共有するマスには、その数字は入りません。</translation>
    </message>
    <message>
        <source>Least and greatest</source>
        <translation>最小と最大</translation>
    </message>
    <message>
        <source>The other cells of a sum can make only so little or so much, which limits the one that is left.</source>
        <translation>合計に関わるほかのマスの和には下限と上限があるので、残る1マスの範囲が決まります。</translation>
    </message>
    <message>
        <source>Take one cell of a sum, and give all the others the lowest digits that they can take. What remains is the most that your cell can be: in three different digits that make 9, two make at least 1+2, so none is above 6.
Give the others their highest digits, and what remains is the least that it can be.</source>
        <translation>合計に関わるマスを1つ選び、ほかのマスにはなるべく小さい数字を入れてみます。その残りが、選んだマスの最大値です（異なる3つの数字で9を作るなら、2つで少なくとも1+2になるので、どれも6以下です）。
ほかのマスになるべく大きい数字を入れれば、その残りが最小値です。</translation>
    </message>
    <message>
        <source>Try it when a sum has too many ways to list, but is low or high for its number of cells. It works for cages, and for the cells that cages leave over in a row or a box.</source>
        <translation>組み合わせが多すぎて書き出せないものの、マスの数のわりに合計が小さいか大きいときに試しましょう。ケージにも、行やブロックでケージから余ったマスにも使えます。</translation>
    </message>
    <message>
        <source>Innie-outie difference</source>
        <translation>イニーとアウティーの差</translation>
    </message>
    <message>
        <source>Cages nearly cover whole rows, columns or boxes, so their sums give the difference between what sticks out and what is left out.</source>
        <translation>ケージが行・列・ブロックをほぼ覆っているとき、その合計から、はみ出す部分と覆われない部分の差がわかります。</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. Some cages may cover it but for one cell, and also stick out by one cell. If their sums make 50, the cell that sticks out is 5 more than the cell that is left out.
The first is then at least 6, and the second at most 4. Once you know either, you know the other.</source>
        <translation>9×9の盤面では、どの行・列・ブロックも合計は45です。いくつかのケージがそれを1マスだけ残して覆い、さらに1マスはみ出していることがあります。ケージの合計が50なら、はみ出すマスは覆われないマスより5大きくなります。
すると前者は6以上、後者は4以下です。片方がわかれば、もう片方もわかります。</translation>
    </message>
    <message>
        <source>Look for an edge that two cages cross, one with a single cell inside and the other with a single cell outside.</source>
        <translation>2つのケージがまたぐ境界で、一方は内側に1マスだけ、もう一方は外側に1マスだけあるものを探しましょう。</translation>
    </message>
    <message>
        <source>Two cages that lie in the same row, column or box cannot use the same digit, which narrows both.</source>
        <translation>同じ行・列・ブロックにある2つのケージは同じ数字を使えないので、両方を絞り込めます。</translation>
    </message>
    <message>
        <source>When the empty cells of two cages lie in one row, column or box, the cages must use different digits. A 5 cage of two cells is 1+4 or 2+3. A 6 cage beside it cannot be 2+4, which would spoil both of those, so it is 1+5.
A digit that every pair of ways uses is in one of the two cages, and so nowhere else in that row, column or box.</source>
        <translation>2つのケージの空きマスが同じ行・列・ブロックにあれば、互いに違う数字を使うことになります。2マスで合計5のケージは1+4か2+3です。その隣の合計6のケージが2+4だとどちらも作れなくなるので、こちらは1+5です。
どの組み合わせどうしでも使われる数字は2つのケージのどちらかに入るので、その行・列・ブロックのほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Look for two small cages in one line or box whose sums are both low or both high. Write out the ways of each, and pair them off.</source>
        <translation>同じ行・列やブロックで、合計がどちらも小さいか、どちらも大きい2つの小さなケージを探します。それぞれの組み合わせを書き出し、突き合わせましょう。</translation>
    </message>
    <message>
        <source>Split cage</source>
        <translation>ケージの分割</translation>
    </message>
    <message>
        <source>The edge of some rows, columns or boxes cuts a cage into two parts whose sums can be worked out.</source>
        <translation>行・列・ブロックの境界がケージを2つに分け、それぞれの合計を求められます。</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45 on a 9×9 board. If only one cage crosses its edge, the other cages tell you the sum of the part inside, and the cage’s own sum tells you the rest.
Two small sums have far fewer ways than one large one, and the two parts still cannot share a digit.</source>
        <translation>9×9の盤面では、どの行・列・ブロックも合計は45です。その境界をまたぐケージが1つだけなら、ほかのケージから内側の部分の合計がわかり、そのケージ自体の合計から残りもわかります。
2つの小さな合計は1つの大きな合計より組み合わせがずっと少なく、しかも2つの部分で同じ数字は使えません。</translation>
    </message>
    <message>
        <source>Look for a cage of four or more cells that is the only one to cross the edge of a box, or of the first few rows or columns.</source>
        <translation>ブロックの境界や、端から数行・数列の境界をまたぐケージが1つだけで、それが4マス以上ある所を探しましょう。</translation>
    </message>
    <message>
        <source>Every way to fill a clue with some digit takes what another clue, a cell, or a row, column or box needs.</source>
        <translation>ある数字を使って制約を埋めると、どの埋め方でも、別の制約やマス、行・列・ブロックに必要な数字を奪ってしまいます。</translation>
    </message>
    <message>
        <source>Neighbours on a whisper differ by at least 5, so one is low (1 to 4) and the other high (6 to 9). Once you know which one cell is, you know it for the whole line.
A 4 goes only with a 9, and a 6 only with a 1. So neither can stand between two cells that share a row, column or box.</source>
        <translation>ウィスパーラインで隣り合う数字の差は5以上なので、一方は小さい数字（1～4）、もう一方は大きい数字（6～9）です。1マスの大小がわかれば、線全体の大小がわかります。
4の隣は9だけ、6の隣は1だけです。そのため、4も6も、同じ行・列・ブロックにある2マスの間には入りません。</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold a low, a middle and a high digit. These are its three bands: 1 to 3, 4 to 6, and 7 to 9. Move on by one cell, and the band that drops out must come back in. So cells three apart are in the same band.
A modular line does the same with 1, 4 and 7, with 2, 5 and 8, and with 3, 6 and 9.</source>
        <translation>エントロピーライン上で連続する3マスには、小・中・大の数字が1つずつ入ります。この3つの区分は、1～3、4～6、7～9です。1マスずらすと、抜けた区分がまた入ってくるはずです。つまり、3マス先のマスは同じ区分です。
モジュラーラインでは、1・4・7、2・5・8、3・6・9の区分で同じことが成り立ちます。</translation>
    </message>
    <message>
        <source>Matching combinations</source>
        <translation>組み合わせの照合</translation>
    </message>
    <message>
        <source>Clues in one row, column or box cannot share a digit, so only a few of their combinations go together.</source>
        <translation>同じ行・列・ブロックにある制約は同じ数字を使えないので、両立する組み合わせはわずかです。</translation>
    </message>
    <message>
        <source>Write down the sets of digits that each clue in a row, column or box could hold there, in any order. Then match them up, so that no digit is used twice and the other cells still have enough.
A digit that is in &lt;g&gt;every&lt;/g&gt; match leaves the other cells. A digit that is in none &lt;r&gt;leaves its clue&lt;/r&gt;.</source>
        <translation>1つの行・列・ブロックで、各制約に入りうる数字の組を、順序を気にせず書き出します。次に、同じ数字を2回使わず、ほかのマスの数字も足りるように、それらを組み合わせます。
&lt;g&gt;どの&lt;/g&gt;組み合わせにも現れる数字は、ほかのマスから除外できます。どれにも現れない数字は、&lt;r&gt;その制約から除外できます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for two or three clues in one box or line that have only a handful of combinations each.</source>
        <translation>同じブロックや行・列で、組み合わせがそれぞれ数通りしかない制約を2つか3つ探しましょう。</translation>
    </message>
    <message>
        <source>Counting digits</source>
        <translation>数字の数え上げ</translation>
    </message>
    <message>
        <source>The clues in a row, column or box need all its digits of one kind, such as the high or the even ones.</source>
        <translation>行・列・ブロックにある制約が、大きい数字や偶数など、ある種類の数字をすべて使い切ります。</translation>
    </message>
    <message>
        <source>A row, column or box of a 9×9 board has only four even digits, and only four above 5. A white dot always takes an even digit, and two neighbours on a whisper always take a high one.
Count what each clue there needs of one kind, with the cells that can be nothing else. If that is &lt;g&gt;all of them&lt;/g&gt;, the other cells &lt;r&gt;get none&lt;/r&gt;, and no clue gets an extra one.</source>
        <translation>9×9の盤面の行・列・ブロックには、偶数は4つ、5より大きい数字も4つしかありません。白丸は必ず偶数を1つ使い、ウィスパーライン上で隣り合う2マスは必ず大きい数字を1つ使います。
ある種類の数字を各制約がいくつ必要とするかを、その種類しか入らないマスと合わせて数えます。それで&lt;g&gt;すべて&lt;/g&gt;使い切るなら、ほかのマスには&lt;r&gt;1つも入らず&lt;/r&gt;、どの制約も余分には使えません。</translation>
    </message>
    <message>
        <source>Look for a box or a line that is crowded with clues. Count its high, low, odd or even digits, whichever those clues are short of.</source>
        <translation>制約が密集しているブロックや行・列を探します。大・小・奇数・偶数のうち、それらの制約で不足しそうな数字を数えましょう。</translation>
    </message>
    <message>
        <source>X-Wing with clues</source>
        <translation>制約を使うX-Wing</translation>
    </message>
    <message>
        <source>Two or three clues each need a digit within as many rows, columns or boxes, which lose it elsewhere.</source>
        <translation>2つか3つの制約が、同じ数の行・列・ブロックの中である数字を必要とするので、そこのほかのマスからその数字を除外できます。</translation>
    </message>
    <message>
        <source>A quadruple must hold its digits, and a long renban must hold a 5. If two such clues need the same digit and lie in the same two rows, they take &lt;g&gt;both&lt;/g&gt; that those rows have. The other cells of the rows &lt;r&gt;cannot have it&lt;/r&gt;.
The same goes for columns and boxes, and for three clues. A row, column or box that needs the digit can stand in for one of the clues.</source>
        <translation>クアドラプルには書かれた数字が必ず入り、長い連番ラインには必ず5が入ります。このような2つの制約が同じ数字を必要とし、同じ2行に収まっていれば、その2行にあるその数字を&lt;g&gt;2つとも&lt;/g&gt;使います。その2行のほかのマスには&lt;r&gt;入りません&lt;/r&gt;。
列やブロックでも、制約が3つでも同じです。その数字を必要とする行・列・ブロックを、制約の1つの代わりにすることもできます。</translation>
    </message>
    <message>
        <source>Look for clues that need the same digit and stand side by side, or one above the other.</source>
        <translation>同じ数字を必要とし、左右または上下に並んでいる制約を探しましょう。</translation>
    </message>
    <message>
        <source>Totals with clues</source>
        <translation>制約を使う合計</translation>
    </message>
    <message>
        <source>Adding clues together</source>
        <translation>制約の合算</translation>
    </message>
    <message>
        <source>Several sums are added into one, which leaves little room between the least and the most that it can be.</source>
        <translation>複数の合計を1つにまとめると、その最小値と最大値の間にほとんど余裕がなくなります。</translation>
    </message>
    <message>
        <source>An arrow with two cells makes at least 3. But three such arrows in one box have six different digits, which make &lt;g&gt;at least 21&lt;/g&gt;, and three circles in one row make &lt;b&gt;at most 24&lt;/b&gt;. Only 3 is to spare, so high digits &lt;r&gt;leave the arrows&lt;/r&gt; and low ones the circles.
Any clues that add can be put together in this way, and so can whole rows, columns and boxes, which make 45 each.</source>
        <translation>2マスの矢印の合計は3以上です。しかし、そのような矢印が1つのブロックに3本あれば、6つの数字はすべて違うので合計は&lt;g&gt;21以上&lt;/g&gt;になり、同じ行にある3つの丸の合計は&lt;b&gt;24以下&lt;/b&gt;です。余裕は3しかないので、大きい数字は&lt;r&gt;矢印から除外でき&lt;/r&gt;、小さい数字は丸から除外できます。
足し算の制約はどれもこのようにまとめられます。合計がそれぞれ45になる行・列・ブロック全体も使えます。</translation>
    </message>
    <message>
        <source>Look for several arrows or other sums that crowd into one box or line, or for rows full of low cages that cross columns full of high ones.</source>
        <translation>1つのブロックや行・列に集まっている矢印などの合計や、合計の小さいケージが並ぶ行と大きいケージが並ぶ列が交わる所を探しましょう。</translation>
    </message>
    <message>
        <source>Following a colour</source>
        <translation>色の追跡</translation>
    </message>
    <message>
        <source>A cell’s digit is followed from box to box, until one has no room for some of what it could be.</source>
        <translation>あるマスの数字をブロックからブロックへたどり、候補の一部が入らなくなる所を見つけます。</translation>
    </message>
    <message>
        <source>Colour a cell, and ask where its digit can go in another row, column or box. Even if two or three cells are left, the colour &lt;g&gt;points&lt;/g&gt;: it leaves every cell that all of those see, also by a knight’s or a king’s move, or through a palindrome.
That narrows it in the next box. Where the cells that are left cannot be some digit, the coloured cell &lt;r&gt;cannot be it either&lt;/r&gt;.</source>
        <translation>マスに色を付け、その数字が別の行・列・ブロックのどこに入るか考えます。2、3マス残っても、色で&lt;g&gt;ポインティング&lt;/g&gt;ができます。そのすべてから影響を受けるマスには、その色は入りません。ナイトやキングの動き、回文ラインを通じた影響も同じです。
これで次のブロックでも場所が絞られます。残ったどのマスにも入らない数字は、色を付けたマスにも&lt;r&gt;入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Start from a cell that blocks a lot: one on a palindrome, or at the edge of a box on an anti-knight board. Try a single digit if the colour gets nowhere.</source>
        <translation>回文ライン上のマスや、アンチナイトの盤面でブロックの端にあるマスなど、多くのマスを妨げるマスから始めます。色で進まなければ、1つの数字で試しましょう。</translation>
    </message>
    <message>
        <source>Ask where the two ends of %1 in &lt;g&gt;%2&lt;/g&gt; can stand.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;にある%1の両端が、どこに入るか考えましょう。</translation>
    </message>
    <message>
        <source>Four boxes make a rectangle, and each has &lt;g&gt;three cells&lt;/g&gt; in different rows and columns. Put three digits in the first box, and each box next to it can take them in only two orders.
If the cells slant one way in one box and the other way in the other three, every choice of orders forces a digit twice into the last box. So the same three digits cannot fill all twelve cells, and &lt;v&gt;one of their other notes&lt;/v&gt; must be right.</source>
        <translation>4つのブロックが長方形に並び、それぞれに行も列も異なる&lt;g&gt;3マス&lt;/g&gt;があります。最初のブロックに3つの数字を入れると、隣の各ブロックでの並び方は2通りしかありません。
マスの傾きが1つのブロックだけほかの3つと逆なら、どの並び方を選んでも、最後のブロックで数字が重複します。したがって同じ3つの数字で12マスすべてを埋めることはできず、&lt;v&gt;それ以外のメモのどれか&lt;/v&gt;が正解です。</translation>
    </message>
    <message>
        <source>Competing cages</source>
        <translation>ケージの競合</translation>
    </message>
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Continuous loop</source>
        <translation>連続ループ</translation>
    </message>
    <message>
        <source>It can be filled in only two ways, so whatever both ways rule out is wrong.</source>
        <translation>埋め方は2通りしかないので、どちらでも除外される候補は誤りです。</translation>
    </message>
    <message>
        <source>Discontinuous loop</source>
        <translation>不連続ループ</translation>
    </message>
    <message>
        <source>Supposing that %1 is %2 has shown that it is not. The supposition defeats itself, so the cell &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>{and:%1}が%2だと仮定すると、%2ではないという結論になりました。仮定が矛盾するので、このマスに&lt;r&gt;%2は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Supposing that %1 is not %2 has shown that it is. The supposition defeats itself, so the cell &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>{and:%1}が%2ではないと仮定すると、%2だという結論になりました。仮定が矛盾するので、このマスには&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>So it &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>したがって、このマスに&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The loop closes: the &lt;g&gt;%1&lt;/g&gt; at %2 and the &lt;b&gt;%3&lt;/b&gt; at %4 cannot both be right.</source>
        <translation>ここでループが閉じます。{and:%2}の&lt;g&gt;{and:%1}&lt;/g&gt;と{and:%4}の&lt;b&gt;{and:%3}&lt;/b&gt;は両立しません。</translation>
    </message>
    <message>
        <source>If instead the second is right, the first is wrong, and the chain runs backwards with every answer reversed. Either way, each link has one right end.</source>
        <translation>逆に後者が正解なら前者は誤りで、すべての答えが反転しながらチェーンを逆向きに進みます。どちらの場合も、各リンクの片方の端だけが正解です。</translation>
    </message>
    <message>
        <source>Either way, %1 goes without the %2, so it &lt;g&gt;holds %3&lt;/g&gt;.</source>
        <translation>どちらの場合も%1は{or:%2}を失うので、&lt;g&gt;%3を必ず使います&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>So %1 is either &lt;g&gt;%2&lt;/g&gt;, and &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>つまり、{and:%1}は&lt;g&gt;{or:%2}&lt;/g&gt;なので、&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>So there is &lt;g&gt;%1&lt;/g&gt; at %2, or else &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>つまり、{and:%2}に&lt;g&gt;%1&lt;/g&gt;が入るか、{and:%4}に&lt;g&gt;%3&lt;/g&gt;が入るかです。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or it shares %4 with the %5.</source>
        <translation>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。このマス自身が%3になるか、{or:%4}を共有するもう一方の端が{and:%5}になるかの、どちらかだからです。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: either it is %3, or the %5 blocks it through %4.</source>
        <translation>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。このマス自身が%3になるか、もう一方の端の{and:%5}が{or:%4}を通じて妨げるかの、どちらかだからです。</translation>
    </message>
    <message>
        <source>Follow the %1. Suppose that one of their places in &lt;g&gt;%2&lt;/g&gt; is wrong, and see where that forces others.</source>
        <translation>%1をたどってみましょう。&lt;g&gt;%2&lt;/g&gt;で入る場所の1つが誤りだと仮定し、ほかの場所がどう決まるか調べます。</translation>
    </message>
    <message>
        <source>Take a cell in &lt;g&gt;%2&lt;/g&gt; that has two digits left, and suppose that it is not %1. Follow the cells with two digits that this settles.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で候補が2つのマスを選び、%1ではないと仮定します。それによって決まる、候補が2つのマスをたどってみましょう。</translation>
    </message>
    <message>
        <source>Take one of the places for %1 in &lt;g&gt;%2&lt;/g&gt;, and suppose that it is wrong. Follow what that forces, wherever there are only two choices.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で%1の入る場所を1つ選び、そこが誤りだと仮定します。二択になっている所をたどり、何が決まるか調べましょう。</translation>
    </message>
    <message>
        <source>This chain is a loop, which starts and ends at %1.</source>
        <translation>このチェーンは、{and:%1}から出て元に戻るループです。</translation>
    </message>
    <message>
        <source>Is %1 %2? A chain starts from one answer and comes back with the other, which settles it.</source>
        <translation>{and:%1}は%2でしょうか？一方の答えからチェーンをたどると逆の答えになって戻ってくるので、決着がつきます。</translation>
    </message>
    <message>
        <source>If there is %1 at %2, we are done.</source>
        <translation>%2に%1が入るなら、それで決まりです。</translation>
    </message>
    <message>
        <source>We will see that at least one of these is right: the &lt;b&gt;%1&lt;/b&gt; at %2, or the &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>{and:%2}の&lt;b&gt;{or:%1}&lt;/b&gt;と{and:%4}の&lt;g&gt;{or:%3}&lt;/g&gt;の少なくとも一方が正解であることを、これから確かめます。</translation>
    </message>
    <message>
        <source>Either there is &lt;g&gt;%1&lt;/g&gt; at %2, or there is not, and then the chain puts &lt;g&gt;%3&lt;/g&gt; at %4.</source>
        <translation>%2に&lt;g&gt;%1&lt;/g&gt;が入るか、入らなければチェーンにより%4に&lt;g&gt;%3&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>{and:%1}のいずれか</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%n more link(s) fail.</source>
        <translation>
            <numerusform>ほかに%n本のリンクが成り立ちません。</numerusform>
        </translation>
    </message>
    <message>
        <source>A link fails</source>
        <translation>成り立たないリンクがあります</translation>
    </message>
    <message>
        <source>Nothing follows yet</source>
        <translation>まだ何も導けません</translation>
    </message>
    <message>
        <source>Your chain holds</source>
        <translation>チェーンは成り立ちます</translation>
    </message>
    <message>
        <source>&lt;g&gt;Your cells&lt;/g&gt; make a known pattern: %1.</source>
        <translation>&lt;g&gt;選んだマス&lt;/g&gt;は、「%1」という形になっています。</translation>
    </message>
    <message>
        <source>Every way to fill &lt;g&gt;your cells&lt;/g&gt; has the same result.</source>
        <translation>&lt;g&gt;選んだマス&lt;/g&gt;をどう埋めても、同じ結果になります。</translation>
    </message>
    <message>
        <source>Your pattern holds</source>
        <translation>この形は成り立ちます</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <extracomment>A candidate: %1 is a digit, and %2 a cell.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>The strong link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt;と&lt;r&gt;%2&lt;/r&gt;の強リンクは成り立ちません。</translation>
    </message>
    <message>
        <source>The weak link between &lt;r&gt;%1&lt;/r&gt; and &lt;r&gt;%2&lt;/r&gt; does not hold.</source>
        <translation>&lt;r&gt;%1&lt;/r&gt;と&lt;r&gt;%2&lt;/r&gt;の弱リンクは成り立ちません。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; is no longer a candidate.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;は、もう候補ではありません。</translation>
    </message>
    <message>
        <source>The cell could also hold &lt;a&gt;%1&lt;/a&gt;, and then both would be false.</source>
        <translation>このマスには&lt;a&gt;{and:%1}&lt;/a&gt;も入り、その場合は両方とも偽になります。</translation>
    </message>
    <message>
        <source>In %1 the %2 also fits in &lt;a&gt;%3&lt;/a&gt;, so both could be false.</source>
        <translation>%1では%2が&lt;a&gt;{and:%3}&lt;/a&gt;にも入るので、両方とも偽になりえます。</translation>
    </message>
    <message>
        <source>No cell, house or clue needs one of the two to be true.</source>
        <translation>どちらかが真であることを求めるマス、領域、制約はありません。</translation>
    </message>
    <message>
        <source>The two cells do not see each other, so no rule stops both from being true.</source>
        <translation>2つのマスは互いに影響しないので、両方とも真になるのを妨げるルールはありません。</translation>
    </message>
    <message>
        <source>They are different digits in different cells, so no rule stops both from being true.</source>
        <translation>別のマスの別の数字なので、両方とも真になるのを妨げるルールはありません。</translation>
    </message>
    <message>
        <source>Your link is right.</source>
        <translation>リンクは正しく引けています。</translation>
    </message>
    <message>
        <source>All your links are right.</source>
        <translation>リンクはすべて正しく引けています。</translation>
    </message>
    <message>
        <source>The strong links on %1 in %2 hold only as a group: one of those places has it.</source>
        <translation>%2での%1の強リンクは、グループとしてのみ成り立ちます。それらの場所のどれかに入るということです。</translation>
    </message>
    <message>
        <source>The strong links in %1 hold only as a group: the cell has one of those digits.</source>
        <translation>%1の強リンクは、グループとしてのみ成り立ちます。それらの数字のどれかが入るということです。</translation>
    </message>
    <message>
        <source>At least one end is true: &lt;g&gt;%1&lt;/g&gt;, or &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>両端の&lt;g&gt;%1&lt;/g&gt;と&lt;g&gt;%2&lt;/g&gt;のうち、少なくとも一方は真です。</translation>
    </message>
    <message>
        <source>They close into a loop.</source>
        <translation>リンクはループになっています。</translation>
    </message>
    <message>
        <source>But no candidate clashes with both ends. Try making the chain longer.</source>
        <translation>ただし、両端のどちらとも両立しない候補はありません。チェーンを延ばしてみましょう。</translation>
    </message>
    <message>
        <source>But two weak links meet at &lt;a&gt;%1&lt;/a&gt;. Its being false forces nothing, so the chain needs a strong link there.</source>
        <translation>ただし、&lt;a&gt;%1&lt;/a&gt;で弱リンクが2本続いています。これが偽でも何も決まらないので、ここには強リンクが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>But they lie in %n separate piece(s). Join them with weak links.</source>
        <translation>
            <numerusform>ただし、%n個の部分に分かれています。弱リンクでつなぎましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>But they rule nothing out. A chain starts and ends with a strong link, and rules out what clashes with both its ends.</source>
        <translation>ただし、何も除外できません。チェーンは強リンクで始まって強リンクで終わり、両端のどちらとも両立しない候補を除外します。</translation>
    </message>
    <message>
        <source>Your cells are all filled. Pick empty ones.</source>
        <translation>選んだマスはすべて埋まっています。空きマスを選んでください。</translation>
    </message>
    <message>
        <source>Nothing is ruled out by &lt;g&gt;your cells&lt;/g&gt; alone.</source>
        <translation>&lt;g&gt;選んだマス&lt;/g&gt;だけでは、何も除外できません。</translation>
    </message>
    <message>
        <source>They do hold just %1 between them, but no cell that sees them all has any of those left.</source>
        <translation>確かに入るのは{and:%1}だけですが、そのすべてのマスに影響するマスには、これらの候補が残っていません。</translation>
    </message>
    <message numerus="yes">
        <source>They can hold %1, which is too many digits to lock in %n cell(s).</source>
        <translation>
            <numerusform>候補は{and:%1}で、%nマスに閉じ込めるには多すぎます。</numerusform>
        </translation>
    </message>
    <message>
        <source>In %1 the %2 is not confined to them: it also fits in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>%1の%2は選んだマスに限られず、&lt;a&gt;{and:%3}&lt;/a&gt;にも入ります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1 must be %2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1は%2になります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>You can rule out &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>{and:%2}から&lt;r&gt;{and:%1}&lt;/r&gt;を除外できます。</translation>
    </message>
    <message>
        <source>There were too many cases to try them all, so more may follow.</source>
        <translation>場合が多すぎてすべては試せなかったので、ほかにも導けることがあるかもしれません。</translation>
    </message>
</context>
<context>
    <name>ClashTeller</name>
    <message>
        <source>These houses cannot be filled, whatever the givens and clues.</source>
        <translation>初期数字や制約にかかわらず、これらの領域は埋められません。</translation>
    </message>
    <message>
        <source>These houses cannot be filled with the digits that their cells allow.</source>
        <translation>これらの領域は、各マスに入れられる数字では埋められません。</translation>
    </message>
    <message>
        <source>%1 cannot be kept on this board.</source>
        <translation>この盤面では、%1を満たせません。</translation>
    </message>
    <message>
        <source>These cannot all hold: %1.</source>
        <translation>次のすべてを同時には満たせません：%1。</translation>
    </message>
    <message>
        <source>No fewer of the givens and clues clash.</source>
        <translation>これより少ない初期数字と制約では、矛盾は起きません。</translation>
    </message>
    <message>
        <source>Each has a part in it, though there may be a smaller clash.</source>
        <translation>どれも矛盾に関わっていますが、もっと小さな矛盾があるかもしれません。</translation>
    </message>
    <message>
        <source>Some of them may have no part in it.</source>
        <translation>矛盾に関わっていないものも含まれているかもしれません。</translation>
    </message>
    <message>
        <source>No short argument shows why, but a search of every way to fill the grid finds none that works.</source>
        <translation>理由を短く示すことはできませんが、盤面の埋め方をすべて調べても、成り立つものはありません。</translation>
    </message>
    <message>
        <source>%1 has more than one %2.</source>
        <translation>%1に%2が2つ以上あります。</translation>
    </message>
    <message>
        <source>Only %1 can go in %2, and each of them fails.</source>
        <translation>%2に入るのは{and:%1}だけですが、どれも行き詰まります。</translation>
    </message>
    <message>
        <source>Suppose that it is %1, and follow what that forces.</source>
        <translation>%1だと仮定して、何が決まるかたどります。</translation>
    </message>
    <message>
        <source>The others end in a contradiction too.</source>
        <translation>ほかの数字も矛盾に終わります。</translation>
    </message>
    <message numerus="yes">
        <source>%n more such steps follow.</source>
        <translation>
            <numerusform>同じような手順があと%n回続きます。</numerusform>
        </translation>
    </message>
    <message>
        <source>that sum</source>
        <extracomment>A sum that the sentence before has stated.</extracomment>
        <translation>この合計</translation>
    </message>
    <message>
        <source>Only %1 is left for %2.</source>
        <translation>{and:%2}に残るのは%1だけです。</translation>
    </message>
    <message>
        <source>%1 needs %2, and has room for it only in %3.</source>
        <extracomment>%1 is a house or a clue, %2 a digit, and %3 one cell or several.</extracomment>
        <translation>%1には%2が必要で、入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>%1により、{and:%3}に{and:%2}は入りません。</translation>
    </message>
    <message>
        <source>%1 leaves only %2 for %3.</source>
        <translation>%1により、{and:%3}に残るのは{and:%2}だけです。</translation>
    </message>
    <message>
        <source>Taking the clues’ sums from the totals of the houses gives %1 = %2.</source>
        <extracomment>%1 and %2 are sums such as r1c2 + r1c3, where r stands for row and c for column.</extracomment>
        <translation>領域の合計から制約の合計を引くと、%1 = %2となります。</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>すると、%1に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>すると、%2で%1の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>The clues fill whole houses, but their sums miss the total of those by %1.</source>
        <translation>制約が領域全体を覆っていますが、その合計は領域の合計と%1だけずれています。</translation>
    </message>
    <message>
        <source>No digits that are left can make that true.</source>
        <translation>残っている数字では、これを満たせません。</translation>
    </message>
    <message>
        <source>No digits that are left can complete %1.</source>
        <translation>残っている数字では、%1を完成できません。</translation>
    </message>
    <message>
        <source>In %1, that leaves only %3 for %2, which is one digit too few.</source>
        <extracomment>%1 is a house, %2 some of its cells, and %3 their digits.</extracomment>
        <translation>すると、%1では{and:%2}に{and:%3}しか残らず、数字が1つ足りません。</translation>
    </message>
</context>
<context>
    <name>ClueCombinationsWords</name>
    <message>
        <source>List the combinations of the clues in &lt;g&gt;%1&lt;/g&gt;, and see which of them fit there together.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;にある制約の組み合わせを書き出し、どれが両立するか調べましょう。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Combinations of digits, as in &quot;(1 4) with (2 3)&quot;.</extracomment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>Try each of those against the rest of &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>それぞれを、&lt;a&gt;%1&lt;/a&gt;の残りのマスと照らし合わせます。</translation>
    </message>
    <message>
        <source>They all lie in &lt;a&gt;%1&lt;/a&gt;, so match them up with no digit used twice.</source>
        <translation>どれも&lt;a&gt;%1&lt;/a&gt;にあるので、同じ数字を2回使わないように組み合わせます。</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>残るのは&lt;g&gt;{and:%1}&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>It also leaves &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>ほかに&lt;g&gt;{and:%1}&lt;/g&gt;も残ります。</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no place&lt;/r&gt; for %1 there.</source>
        <translation>{or:%2}を選ぶと、そこで{and:%1}の&lt;r&gt;入る場所がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Taking %2 would leave &lt;r&gt;no digit&lt;/r&gt; for %1.</source>
        <translation>{or:%2}を選ぶと、{and:%1}に&lt;r&gt;入る数字がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Taking %3 would leave only %1 for %2, which is &lt;r&gt;too few&lt;/r&gt;.</source>
        <translation>{or:%3}を選ぶと、{and:%2}には{and:%1}しか残らず、&lt;r&gt;数字が足りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Each green cell keeps only the digits that it can have in one of those, with the clues obeyed.</source>
        <translation>緑の各マスには、そのどれかで制約を守って入れられる数字だけが残ります。</translation>
    </message>
    <message>
        <source>Whichever it is, the green cells &lt;g&gt;use up %1&lt;/g&gt;.</source>
        <translation>どの場合も、緑のマスで&lt;g&gt;{and:%1}を使い切ります&lt;/g&gt;。</translation>
    </message>
</context>
<context>
    <name>ClueCountWords</name>
    <message>
        <source>Count how many of %1 the clues in &lt;g&gt;%2&lt;/g&gt; need between them.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;にある制約が、%1を合わせていくつ必要とするか数えましょう。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; holds each of &lt;g&gt;%2&lt;/g&gt; once, which makes %3. Count who needs them.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;には&lt;g&gt;%2&lt;/g&gt;が1つずつ、計%3個入ります。どこで必要になるか数えます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 can be nothing else, which takes &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{and:%1}にはそれ以外の数字が入らないので、&lt;b&gt;%2個&lt;/b&gt;使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>the odd digits %1</source>
        <translation>奇数（{and:%1}）</translation>
    </message>
    <message>
        <source>the even digits %1</source>
        <translation>偶数（{and:%1}）</translation>
    </message>
    <message>
        <source>the digits %1</source>
        <translation>数字（{and:%1}）</translation>
    </message>
    <message>
        <source>That takes &lt;b&gt;at least %1&lt;/b&gt; of %2.</source>
        <translation>これで、{and:%2}のうち&lt;b&gt;少なくとも%1個&lt;/b&gt;を使います。</translation>
    </message>
    <message>
        <source>However they are filled from the candidates shown, %1 take &lt;b&gt;at least %2&lt;/b&gt; of %3.</source>
        <translation>表示されている候補でどう埋めても、{and:%1}は{and:%3}のうち&lt;b&gt;少なくとも%2個&lt;/b&gt;を使います。</translation>
    </message>
    <message>
        <source>That makes %1 of %2, so &lt;g&gt;only one is to spare&lt;/g&gt;.</source>
        <translation>合わせて%2のうち%1個なので、&lt;g&gt;余るのは1個だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>That makes %1, so %2 &lt;g&gt;are all taken&lt;/g&gt;.</source>
        <translation>合わせて%1個なので、%2は&lt;g&gt;すべて使い切ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes two more of them.</source>
        <translation>どの制約も、これらをさらに2個使う埋め方はできません。</translation>
    </message>
    <message>
        <source>No clue can be filled in a way that takes more of them.</source>
        <translation>どの制約も、これらをそれ以上使う埋め方はできません。</translation>
    </message>
</context>
<context>
    <name>ClueDigitWords</name>
    <message>
        <source>Look for a digit that %1 must hold in &lt;g&gt;%2&lt;/g&gt;, however it is filled.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で、%1をどう埋めても必ず入る数字を探しましょう。</translation>
    </message>
    <message>
        <source>Suppose there were &lt;b&gt;no %1&lt;/b&gt; at %2.</source>
        <translation>{and:%2}に&lt;b&gt;%1は入らない&lt;/b&gt;と仮定します。</translation>
    </message>
    <message>
        <source>one of these cells: %1</source>
        <translation>{and:%1}のマスの1つ</translation>
    </message>
    <message>
        <source>In some order, %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}に入るのは、順不同で&lt;g&gt;%2&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>One digit that &lt;g&gt;%1&lt;/g&gt; needs has room only on %2. See what each of its places would do there.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に必要な数字の中に、%2の上にしか入らないものがあります。それぞれの場所に入れるとどうなるか調べましょう。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3, which belong to &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;で%2を入れられるのは{and:%3}だけで、どれも&lt;g&gt;%4&lt;/g&gt;のマスです。</translation>
    </message>
    <message>
        <source>With the %1 at %2, %3.</source>
        <translation>%2に%1を入れると、%3になります。</translation>
    </message>
    <message>
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>どの場合も、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>So there must be &lt;g&gt;%1 at %2&lt;/g&gt;.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;, and %2 the cells that may hold it.</extracomment>
        <translation>したがって、&lt;g&gt;{or:%2}に%1&lt;/g&gt;が入ります。</translation>
    </message>
    <message numerus="yes">
        <source>Of its cells, only %1 can still hold that digit.</source>
        <translation>
            <numerusform>そのマスのうち、まだこの数字を入れられるのは{and:%1}だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has room for %2 only at %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;で%2を入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>In every case, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>どの場合も、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>With the %1 at %2, no digits left in the other cells would obey the clue.</source>
        <translation>%2に%1を入れると、ほかのマスに残る数字では制約を満たせません。</translation>
    </message>
    <message>
        <source>Of the digits that it had, only the %1 is left.</source>
        <translation>候補のうち、残るのは%1だけです。</translation>
    </message>
    <message>
        <source>In some order, the cells of %1 can only hold &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1のマスに入るのは、順不同で&lt;g&gt;{or:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Each of those has %1.</source>
        <translation>どの組み合わせにも%1があります。</translation>
    </message>
    <message>
        <source>The clue covers %1 cells, and already holds &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>この制約は%1マスにかかり、すでに&lt;b&gt;{and:%2}&lt;/b&gt;が入っています。</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1は{or:%2}</translation>
    </message>
    <message>
        <source>With the %1 at %2, that cell has no room for another digit.</source>
        <translation>%2に%1を入れると、そのマスにほかの数字は入りません。</translation>
    </message>
</context>
<context>
    <name>ClueFishWords</name>
    <message>
        <source>Ask which clues need the %1 of &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;{and:%2}&lt;/g&gt;の%1を必要とする制約はどれか、考えましょう。</translation>
    </message>
    <message>
        <source>That makes %1 %2, and all their places lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>これで%2が%1個必要で、その入る場所はすべて&lt;a&gt;{and:%3}&lt;/a&gt;の中にあります。</translation>
    </message>
    <message>
        <source>Those have only %1 %2 between them, so &lt;g&gt;none is left&lt;/g&gt; for their other cells.</source>
        <translation>そこに入る%2は合わせて%1個だけなので、ほかのマスの分は&lt;g&gt;残りません&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; needs %2 too, and has room for it only at &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;にも%2が必要で、入れられるのは&lt;g&gt;{and:%3}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 cannot do without %2. Its only places there are &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>表示されている候補では、%1に%2が欠かせません。そこで入れられるのは&lt;g&gt;{and:%3}&lt;/g&gt;だけです。</translation>
    </message>
</context>
<context>
    <name>ClueInniesWords</name>
    <message>
        <source>Add up &lt;g&gt;%1&lt;/g&gt;, and use what the clues there say of their own sums.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;の合計を求め、そこにある制約からわかる合計を使ってみましょう。</translation>
    </message>
    <message>
        <source>as much as %1</source>
        <translation>{and:%1}を合わせた値</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3.</source>
        <translation>%1により、&lt;a&gt;{and:%2}&lt;/a&gt;の数字の合計は%3です。</translation>
    </message>
    <message>
        <source>Because of %1, the digits at &lt;a&gt;%2&lt;/a&gt; make %3, less those at &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>%1により、&lt;a&gt;{and:%2}&lt;/a&gt;の数字の合計は、%3から&lt;b&gt;{and:%4}&lt;/b&gt;の数字を引いたものです。</translation>
    </message>
    <message>
        <source>That leaves %1 for &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>すると、&lt;a&gt;{and:%2}&lt;/a&gt;の分は%1です。</translation>
    </message>
    <message>
        <source>Then the digits at &lt;a&gt;%2&lt;/a&gt;, less those at &lt;a&gt;%3&lt;/a&gt;, make %1.</source>
        <translation>すると、&lt;a&gt;{and:%2}&lt;/a&gt;の数字の合計から&lt;a&gt;{and:%3}&lt;/a&gt;の数字を引いた値は%1です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 counts %n time(s) in that.</source>
        <translation>
            <numerusform>この計算では、{and:%1}を%n回数えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at least %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would make the total too high.</source>
        <translation>%1を除くと、ほかのマスの分は&lt;g&gt;少なくとも%2 = %3&lt;/g&gt;です。したがって、合計が大きくなりすぎるので、このマスに&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Without %1, the others come to &lt;g&gt;at most %2 = %3&lt;/g&gt;. So it &lt;r&gt;cannot be %4&lt;/r&gt;, which would leave the total too low.</source>
        <translation>%1を除くと、ほかのマスの分は&lt;g&gt;多くても%2 = %3&lt;/g&gt;です。したがって、合計が足りなくなるので、このマスに&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>So leave &lt;a&gt;%1&lt;/a&gt; out of the total, and count what they equal in their place.</source>
        <translation>そこで、合計から&lt;a&gt;{and:%1}&lt;/a&gt;を外し、代わりにそれと等しい値を数えます。</translation>
    </message>
    <message>
        <source>The total already includes &lt;b&gt;%1&lt;/b&gt;, which it now counts %2.</source>
        <translation>&lt;b&gt;{and:%1}&lt;/b&gt;はすでに合計に含まれているので、これで%2数えることになります。</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>2回</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1回</translation>
    </message>
    <message>
        <source>The clue with a known sum accounts for %1.</source>
        <translation>合計がわかっている制約の分は%1です。</translation>
    </message>
    <message>
        <source>The clues account for %1 = %2.</source>
        <translation>制約の分は%1 = %2です。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;digits that are filled in&lt;/b&gt; count for %1.</source>
        <translation>&lt;b&gt;すでに入っている数字&lt;/b&gt;の分は%1です。</translation>
    </message>
    <message>
        <source>Any other way repeats a digit in cells that must differ, as %1 does at %2.</source>
        <translation>ほかの埋め方では、違う数字になるべきマスで数字が重複します。たとえば%1は{and:%2}で重複します。</translation>
    </message>
    <message>
        <source>Taken in reading order, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>左上から順に並べると、これらのマスで%2になる埋め方は&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>Taken in reading order, with those that are taken off last, these cells can make %2 only as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>引く数字を最後にして左上から順に並べると、これらのマスで%2になる埋め方は&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at least %3 = %4&lt;/g&gt;. That is more than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>%1に%2を入れ、違う数字になるべきマスで重複を避けると、合計は&lt;g&gt;少なくとも%3 = %4&lt;/g&gt;です。これは%5より大きいので、&lt;r&gt;%2は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>With %2 at %1, and no repeat in cells that must differ, the cells come to &lt;g&gt;at most %3 = %4&lt;/g&gt;. That is less than %5, so it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>%1に%2を入れ、違う数字になるべきマスで重複を避けると、合計は&lt;g&gt;多くても%3 = %4&lt;/g&gt;です。これは%5より小さいので、&lt;r&gt;%2は入りません&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>ClueSubsetWords</name>
    <message>
        <source>Look for cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;, and that a clue keeps apart.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;から始めて、候補が{and:%1}だけで、制約により同じ数字を入れられないマスどうしを探しましょう。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; can only be %2.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>They must all differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up every one&lt;/g&gt;.</source>
        <translation>{and:%1}により、これらはすべて違う数字になります。%2マスに%2個の数字なので、&lt;g&gt;すべてを使い切ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Their %1 can only be at %2.</source>
        <translation>その中で%1を入れられるのは{and:%2}だけです。</translation>
    </message>
    <message>
        <source>They must differ, because of %1. That makes %2 cells for %2 digits, so they &lt;g&gt;use up both&lt;/g&gt;.</source>
        <translation>{and:%1}により、これらは違う数字になります。%2マスに%2個の数字なので、&lt;g&gt;両方を使い切ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>One of them is %1.</source>
        <translation>そのうち1マスは%1です。</translation>
    </message>
</context>
<context>
    <name>ClueTotalsWords</name>
    <message>
        <source>Add up several clues at once near &lt;g&gt;%1&lt;/g&gt;, and ask how low and how high their total can be.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;の近くにある複数の制約をまとめて足し、合計の最小と最大を考えましょう。</translation>
    </message>
    <message>
        <source>In that total, trade the cells of some clues for what they make.</source>
        <translation>その合計の中で、いくつかの制約のマスを、その制約からわかる値に置き換えます。</translation>
    </message>
    <message>
        <source>Take away these sums.</source>
        <translation>次の合計を引きます。</translation>
    </message>
    <message>
        <source>Add up these sums.</source>
        <translation>次の合計を足します。</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is %3.</source>
        <translation>%1により、&lt;a&gt;{and:%2}&lt;/a&gt;の合計は%3です。</translation>
    </message>
    <message>
        <source>Because of %1, the sum of &lt;a&gt;%2&lt;/a&gt; is that of &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>%1により、&lt;a&gt;{and:%2}&lt;/a&gt;の合計は&lt;b&gt;{and:%3}&lt;/b&gt;の合計と同じです。</translation>
    </message>
    <message>
        <source>Put it all together, and leave out any cell that cancels.</source>
        <translation>すべてをまとめ、打ち消し合うマスを除きます。</translation>
    </message>
    <message>
        <source>Put it all together, leave out any cell that cancels, and take off the digits that are filled in.</source>
        <translation>すべてをまとめ、打ち消し合うマスを除き、すでに入っている数字を差し引きます。</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make as much as the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>すると、&lt;g&gt;緑のマス&lt;/g&gt;の合計は&lt;b&gt;青のマス&lt;/b&gt;の合計と同じです。</translation>
    </message>
    <message>
        <source>Count %1 %2 times in that.</source>
        <translation>その際、{and:%1}は%2回数えます。</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1.</source>
        <translation>すると、&lt;g&gt;緑のマス&lt;/g&gt;の合計は%1です。</translation>
    </message>
    <message>
        <source>Then the &lt;b&gt;blue cells&lt;/b&gt; make %1.</source>
        <translation>すると、&lt;b&gt;青のマス&lt;/b&gt;の合計は%1です。</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 more than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>すると、&lt;g&gt;緑のマス&lt;/g&gt;の合計は&lt;b&gt;青のマス&lt;/b&gt;より%1大きくなります。</translation>
    </message>
    <message>
        <source>Then the &lt;g&gt;green cells&lt;/g&gt; make %1 less than the &lt;b&gt;blue cells&lt;/b&gt;.</source>
        <translation>すると、&lt;g&gt;緑のマス&lt;/g&gt;の合計は&lt;b&gt;青のマス&lt;/b&gt;より%1小さくなります。</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at least %2.</source>
        <translation>{and:%1}をもう1回数えると、少なくとも%2増えます。</translation>
    </message>
    <message>
        <source>Counting %1 once more adds at most %2.</source>
        <translation>{and:%1}をもう1回数えると、増えるのは多くても%2です。</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at least %3.</source>
        <extracomment>%2 is a row, a column, a box or a clue.</extracomment>
        <translation>%2により{and:%1}で数字は重複できないので、その合計は少なくとも%3です。</translation>
    </message>
    <message>
        <source>%2 allows no repeat at %1, so those make at most %3.</source>
        <translation>%2により{and:%1}で数字は重複できないので、その合計は多くても%3です。</translation>
    </message>
    <message>
        <source>%1 can add no less than %2.</source>
        <translation>{and:%1}の分は、少なくとも%2です。</translation>
    </message>
    <message>
        <source>%1 can add no more than %2.</source>
        <translation>{and:%1}の分は、多くても%2です。</translation>
    </message>
    <message>
        <source>So the green cells make &lt;g&gt;at least %1&lt;/g&gt;.</source>
        <translation>したがって、緑のマスの合計は&lt;g&gt;少なくとも%1&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>So the blue cells make &lt;b&gt;at most %1&lt;/b&gt;.</source>
        <translation>したがって、青のマスの合計は&lt;b&gt;多くても%1&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>That only just works, so every one of those limits is met exactly.</source>
        <translation>これでぎりぎり成り立つので、どれもちょうど限界の値になります。</translation>
    </message>
    <message>
        <source>To stay that close, %1 &lt;g&gt;must use %2&lt;/g&gt;, which leaves none for a cell that sees them all.</source>
        <translation>その範囲に収めるには、{and:%1}で&lt;g&gt;{and:%2}を必ず使う&lt;/g&gt;ので、そのすべてから影響を受けるマスには入りません。</translation>
    </message>
    <message>
        <source>For example, with %1 at %2, the best that its group can do is %3 in place of %4, which is %5 off.</source>
        <translation>たとえば%2が%1だと、その組は最善でも%4ではなく%3となり、%5ずれます。</translation>
    </message>
    <message>
        <source>So the blue cells must make %1, against their most of %2.</source>
        <translation>したがって、青のマスの合計は%1で、その最大は%2です。</translation>
    </message>
    <message>
        <source>So the green cells can make no more than %1, against their least of %2.</source>
        <translation>したがって、緑のマスの合計は%1以下で、その最小は%2です。</translation>
    </message>
    <message>
        <source>Without %1, the best that they can do is %2 in place of %3, which is %4 off.</source>
        <translation>%1がないと、最善でも%3ではなく%2となり、%4ずれます。</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %1 to spare&lt;/g&gt;: all together, the cells may miss the limits just found by no more than that.</source>
        <translation>&lt;g&gt;余裕は%1だけ&lt;/g&gt;です。今求めた限界からのずれは、すべてのマスを合わせてこれ以内です。</translation>
    </message>
</context>
<context>
    <name>ClueWords</name>
    <message>
        <source>%1, shared with %2</source>
        <extracomment>A mark between two cells, and the other cell.</extracomment>
        <translation>%1、%2との間</translation>
    </message>
    <message>
        <source>%1, round the bottom right corner of %2</source>
        <translation>%1、%2の右下の角</translation>
    </message>
    <message>
        <source>%1, cell %2 of %3</source>
        <translation>%1、%3マス中の%2マス目</translation>
    </message>
    <message>
        <source>%1, going on to %2</source>
        <extracomment>A clue&apos;s line, and the next cell on it.</extracomment>
        <translation>%1、%2へ続く</translation>
    </message>
    <message>
        <source>With these digits, %1 cannot be completed.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>これらの数字では、%1を満たせません。</translation>
    </message>
</context>
<context>
    <name>ColourTrailWords</name>
    <message>
        <source>Colour a cell in &lt;g&gt;%1&lt;/g&gt;, and follow where its digit can go elsewhere.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;のマスに色を付け、その数字がほかの場所ではどこに入るかたどりましょう。</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;, and follow where the other %3 can go.</source>
        <translation>%1に&lt;v&gt;%2が入る&lt;/v&gt;と仮定し、ほかの%3がどこに入るかたどります。</translation>
    </message>
    <message>
        <source>Colour &lt;v&gt;%1&lt;/v&gt;, and follow its digit without knowing which it is.</source>
        <translation>&lt;v&gt;%1&lt;/v&gt;に色を付け、どの数字かわからないまま、その行方をたどります。</translation>
    </message>
    <message>
        <source>The same digit cannot be in any of the &lt;r&gt;red cells&lt;/r&gt;.</source>
        <translation>同じ数字は、どの&lt;r&gt;赤いマス&lt;/r&gt;にも入りません。</translation>
    </message>
    <message>
        <source>The clues make %1 equal, so what blocks one blocks all.</source>
        <translation>制約により{and:%1}は同じ数字なので、1つが妨げられれば、すべてが妨げられます。</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for %3.</source>
        <translation>すると、&lt;a&gt;%1&lt;/a&gt;で%3を入れられるのは&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt;, that leaves only &lt;g&gt;%2&lt;/g&gt; for the coloured digit.</source>
        <translation>すると、&lt;a&gt;%1&lt;/a&gt;で色を付けた数字を入れられるのは&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>From there it &lt;r&gt;blocks %1&lt;/r&gt; through %2.</source>
        <translation>そこから、{or:%2}を通じて&lt;r&gt;{and:%1}を妨げます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>By way of the clues, it &lt;r&gt;blocks %1&lt;/r&gt; from there.</source>
        <translation>そこから、制約を通じて&lt;r&gt;{and:%1}を妨げます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That leaves &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;no place&lt;/r&gt; for %2.</source>
        <translation>すると、&lt;a&gt;%1&lt;/a&gt;で{and:%2}の&lt;r&gt;入る場所がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The candidates there have &lt;r&gt;no room for %1&lt;/r&gt;.</source>
        <translation>そこの候補には&lt;r&gt;{and:%1}がありません&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>CompetingWords</name>
    <message>
        <source>List the ways to fill %1 in &lt;g&gt;%2&lt;/g&gt;, and cross out those that take what a neighbour needs.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;にある%1の埋め方を書き出し、周りに必要な数字を奪うものを消しましょう。</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there is only one way to fill it.</source>
        <translation>&lt;v&gt;%2に%1&lt;/v&gt;を入れると、埋め方は1通りだけです。</translation>
    </message>
    <message>
        <source>With &lt;v&gt;%1 at %2&lt;/v&gt;, there are only %3 ways to fill it.</source>
        <translation>&lt;v&gt;%2に%1&lt;/v&gt;を入れると、埋め方は%3通りだけです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; at %2</source>
        <translation>%2に&lt;g&gt;%1&lt;/g&gt;</translation>
    </message>
    <message>
        <source>Together with &lt;v&gt;%1 at %2&lt;/v&gt;, try %3.</source>
        <translation>&lt;v&gt;%2の%1&lt;/v&gt;に加えて、%3を入れてみます。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>%1 (%2)</source>
        <comment>a command and its key</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>CourseWords</name>
    <message>
        <source>The main path</source>
        <translation>メインコース</translation>
    </message>
    <message>
        <source>Side path: killer</source>
        <translation>寄り道：キラー</translation>
    </message>
    <message>
        <source>Side path: jigsaw</source>
        <translation>寄り道：ジグソー</translation>
    </message>
    <message>
        <source>Side path: modern rules</source>
        <translation>寄り道：モダンルール</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Boxes and lines</source>
        <translation>ブロックと行・列</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>二国同盟</translation>
    </message>
    <message>
        <source>Triples and quads</source>
        <translation>三国同盟と四国同盟</translation>
    </message>
    <message>
        <source>One digit at a time</source>
        <translation>1つの数字に注目</translation>
    </message>
    <message>
        <source>Wings and rectangles</source>
        <translation>ウィングとレクタングル</translation>
    </message>
    <message>
        <source>Larger patterns</source>
        <translation>大きな形</translation>
    </message>
    <message>
        <source>Fins and loops</source>
        <translation>フィンとループ</translation>
    </message>
    <message>
        <source>Colours and chains</source>
        <translation>色とチェーン</translation>
    </message>
    <message>
        <source>Sets and long chains</source>
        <translation>集合と長いチェーン</translation>
    </message>
    <message>
        <source>Rare patterns</source>
        <translation>珍しい形</translation>
    </message>
    <message>
        <source>When all else fails</source>
        <translation>最後の手段</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>Longer sums</source>
        <translation>大きな合計</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>One clue at a time</source>
        <translation>制約を1つずつ</translation>
    </message>
    <message>
        <source>Beyond the clue</source>
        <translation>制約の外へ</translation>
    </message>
    <message>
        <source>Clues together</source>
        <translation>制約の組み合わせ</translation>
    </message>
    <message>
        <source>See it</source>
        <translation>例を見る</translation>
    </message>
    <message>
        <source>Find it with help</source>
        <translation>ヒント付きで探す</translation>
    </message>
    <message>
        <source>Find it alone</source>
        <translation>自力で探す</translation>
    </message>
    <message>
        <source>Finish a puzzle</source>
        <translation>問題を解く</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <comment>a chapter of the course</comment>
        <translation>%1、ステージ%2/%3</translation>
    </message>
    <message>
        <source>The small digits are notes: what each empty cell could still be. In a game, Fill Notes writes them. From here on, you rule notes out until a single appears.</source>
        <translation>小さな数字はメモで、空きマスにまだ入りうる数字を表します。ゲームでは「全メモ」で記入できます。ここからは、シングルが現れるまでメモを除外していきます。</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>修了</translation>
    </message>
    <message>
        <source>Skipped as known</source>
        <translation>習得済みでスキップ</translation>
    </message>
    <message>
        <source>Optional at your level</source>
        <translation>今のレベルでは省略可</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>%1 of %2 steps done</source>
        <translation>%2ステップ中%1つ完了</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>a range of levels</comment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>To practise: %1</source>
        <translation>練習するテクニック：%1</translation>
    </message>
</context>
<context>
    <name>DayWords</name>
    <message>
        <source>Modern Rules</source>
        <translation>モダンルール</translation>
    </message>
    <message>
        <source>dddd, d MMMM yyyy</source>
        <extracomment>The format of a date with its weekday, in the letters of QDate::toString.</extracomment>
        <translation>yyyy年M月d日 dddd</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>未着手</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>解答を表示済み</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <extracomment>%1 is a playing time. There is room for about 18 letters.</extracomment>
        <translation>%1、手助けあり</translation>
    </message>
    <message>
        <source>Done in %1</source>
        <translation>%1でクリア</translation>
    </message>
    <message>
        <source>No streak at present</source>
        <translation>連続記録はありません</translation>
    </message>
    <message numerus="yes">
        <source>A streak of %Ln day(s)</source>
        <translation>
            <numerusform>%Ln日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish any game to begin one.</source>
        <translation>どれかをクリアすると記録が始まります。</translation>
    </message>
    <message>
        <source>Finish any game today to add to it.</source>
        <translation>今日どれかをクリアすると記録が伸びます。</translation>
    </message>
    <message numerus="yes">
        <source>Today counts. Your longest is %Ln day(s).</source>
        <translation>
            <numerusform>今日は達成済みです。最長は%Ln日です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Today counts.</source>
        <translation>今日は達成済みです。</translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message>
        <source>Add up the cages that lie mostly in &lt;g&gt;%1&lt;/g&gt;, and compare what sticks out with what they leave out.</source>
        <translation>大部分が&lt;g&gt;{and:%1}&lt;/g&gt;にあるケージの合計を足し、はみ出す部分と覆われない部分を比べてみましょう。</translation>
    </message>
    <message>
        <source>The cages that make %1 nearly cover that area. They leave out &lt;b&gt;%2&lt;/b&gt;, and stick out at &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>合わせて%1になるケージが、この範囲をほぼ覆っています。&lt;b&gt;{and:%2}&lt;/b&gt;は覆われず、&lt;a&gt;{and:%3}&lt;/a&gt;がはみ出しています。</translation>
    </message>
    <message>
        <source>&lt;a&gt;What sticks out&lt;/a&gt; already has %1.</source>
        <translation>&lt;a&gt;はみ出す部分&lt;/a&gt;には、すでに%1が入っています。</translation>
    </message>
    <message>
        <source>&lt;b&gt;What is left out&lt;/b&gt; already has %1.</source>
        <translation>&lt;b&gt;覆われない部分&lt;/b&gt;には、すでに%1が入っています。</translation>
    </message>
    <message>
        <source>So far, &lt;a&gt;what sticks out&lt;/a&gt; has %1, and &lt;b&gt;what is left out&lt;/b&gt; has %2.</source>
        <translation>すでに入っている数字は、&lt;a&gt;はみ出す部分&lt;/a&gt;が%1、&lt;b&gt;覆われない部分&lt;/b&gt;が%2です。</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes the same as &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>つまり、&lt;a&gt;はみ出す部分&lt;/a&gt;の合計は&lt;b&gt;覆われない部分&lt;/b&gt;と同じです。</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 more than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>つまり、&lt;a&gt;はみ出す部分&lt;/a&gt;の合計は&lt;b&gt;覆われない部分&lt;/b&gt;より%1大きくなります。</translation>
    </message>
    <message>
        <source>So &lt;a&gt;what sticks out&lt;/a&gt; makes %1 less than &lt;b&gt;what is left out&lt;/b&gt;.</source>
        <translation>つまり、&lt;a&gt;はみ出す部分&lt;/a&gt;の合計は&lt;b&gt;覆われない部分&lt;/b&gt;より%1小さくなります。</translation>
    </message>
    <message>
        <source>So %2 must make %1.</source>
        <translation>したがって、{and:%2}の分は%1です。</translation>
    </message>
    <message>
        <source>So there is just as much at %1 as at %2.</source>
        <translation>つまり、{and:%1}の分は{and:%2}の分と同じです。</translation>
    </message>
    <message>
        <source>So there is %3 more at %1 than at %2.</source>
        <translation>つまり、{and:%1}の分は{and:%2}の分より%3大きくなります。</translation>
    </message>
    <message>
        <source>Every other cell counts in both totals.</source>
        <translation>ほかのマスは、どれも両方の合計に含まれます。</translation>
    </message>
    <message>
        <source>The cages’ total is the same as the area’s.</source>
        <translation>ケージの合計は、この範囲の合計と同じです。</translation>
    </message>
    <message>
        <source>The cages’ total is %1 above the area’s.</source>
        <translation>ケージの合計は、この範囲の合計より%1大きくなっています。</translation>
    </message>
    <message>
        <source>The cages’ total is %1 below the area’s.</source>
        <translation>ケージの合計は、この範囲の合計より%1小さくなっています。</translation>
    </message>
</context>
<context>
    <name>EmptyNeighbourWords</name>
    <message>
        <source>Try each place for %1 in &lt;g&gt;%2&lt;/g&gt;, and see what it would leave for the cells that it reaches.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で%1の入る場所を1つずつ試し、影響を受けるマスに何が残るか調べましょう。</translation>
    </message>
</context>
<context>
    <name>EquivalenceWords</name>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of the boxes in which they cross.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;の数字を、それらが交わるブロックの数字と比べてみましょう。</translation>
    </message>
    <message>
        <source>Compare the digits of &lt;g&gt;%1&lt;/g&gt; with those of a few columns whose filled cells hold mostly other digits.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;の数字を、主に別の数字が入っているいくつかの列と比べてみましょう。</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both, once. What is left of the lines, with the four crossings, is %1. What is left of the boxes is %2.</source>
        <translation>共通するマスを、両方から1回ずつ取り除きます。4つの交点を含む行・列の残りが%1です。ブロックの残りが%2です。</translation>
    </message>
    <message>
        <source>Take the cells that they share away from both. What is left of the rows is %1, and what is left of the columns is %2.</source>
        <translation>共通するマスを両方から取り除きます。行の残りが%1、列の残りが%2です。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, so together they hold it %2 times.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれすべての数字が1つずつ入るので、合わせるとどの数字も%2回ずつ入ります。</translation>
    </message>
    <message>
        <source>In the same way, &lt;b&gt;%1&lt;/b&gt; hold every digit %2 times.</source>
        <translation>同じように、&lt;b&gt;{and:%1}&lt;/b&gt;にはどの数字も%2回ずつ入ります。</translation>
    </message>
    <message>
        <source>A cell where two of them cross counts twice.</source>
        <translation>そのうち2つが交わるマスは、2回数えます。</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, the two sides have equally many of each digit.</source>
        <translation>両方から同じ数字を取り除きました。したがって盤面が完成すると、どの数字も両方の組に同じ個数だけ入ります。</translation>
    </message>
    <message>
        <source>Both lost the same digits. So when the grid is full, %1 has one more of each digit than %2.</source>
        <translation>両方から同じ数字を取り除きました。したがって盤面が完成すると、%1にはどの数字も%2より1個多く入ります。</translation>
    </message>
    <message>
        <source>The empty cells of %1 have room for %2 more. See which digits it still needs.</source>
        <translation>%1の空きマスには、あと%2個の数字が入ります。まだ必要な数字を調べましょう。</translation>
    </message>
    <message>
        <source>That takes at least %2 of the empty cells of %1: all of them. So they can only be &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>これで%1の空きマスを少なくとも%2個、つまりすべて使います。したがって、候補は&lt;g&gt;{and:%3}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Count the %1: %2 has %3, so %4 must reach at least %5.</source>
        <translation>%1を数えます。%2には%3個あるので、%4には少なくとも%5個必要です。</translation>
    </message>
    <message>
        <source>It has %1, and needs &lt;g&gt;at least %2 more&lt;/g&gt;.</source>
        <translation>今は%1個なので、&lt;g&gt;少なくともあと%2個&lt;/g&gt;必要です。</translation>
    </message>
</context>
<context>
    <name>ExocetWords</name>
    <message>
        <source>Find two cells in one row or column of &lt;g&gt;%1&lt;/g&gt; with only three or four digits between them, and ask where else those digits must then go.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;の同じ行か列にあり、候補が合わせて3～4種類しかない2マスを見つけ、その数字がほかにどこに入るか考えましょう。</translation>
    </message>
    <message>
        <source>The two cells at %1 can only be %2. Call them the &lt;g&gt;base&lt;/g&gt;.</source>
        <translation>{and:%1}の2マスの候補は{and:%2}だけです。これを&lt;g&gt;ベース&lt;/g&gt;と呼びます。</translation>
    </message>
    <message>
        <source>Call %1 the &lt;v&gt;targets&lt;/v&gt;. We will see that a digit in the base must also be in a target.</source>
        <translation>{and:%1}を&lt;v&gt;ターゲット&lt;/v&gt;と呼びます。ベースに入る数字は必ずターゲットにも入ることを、これから確かめます。</translation>
    </message>
    <message>
        <source>So whichever digit it is, the &lt;b&gt;far cells&lt;/b&gt; hold at most two of the three copies. The third must be in a &lt;v&gt;target&lt;/v&gt;.</source>
        <translation>つまり、どの数字でも、3個のうち&lt;b&gt;遠くのマス&lt;/b&gt;に入るのは多くても2個です。3個目は&lt;v&gt;ターゲット&lt;/v&gt;に入ります。</translation>
    </message>
    <message>
        <source>The &lt;g&gt;base&lt;/g&gt; holds two different digits, and this is true of both. So they fill both &lt;v&gt;targets&lt;/v&gt;, which can therefore only be %1.</source>
        <translation>&lt;g&gt;ベース&lt;/g&gt;には異なる2つの数字が入り、どちらにもこれが当てはまります。したがって、その2つが両方の&lt;v&gt;ターゲット&lt;/v&gt;を埋めるので、ターゲットの候補は{and:%1}だけです。</translation>
    </message>
    <message>
        <source>Take either digit that ends up in the base. It must appear once in each of %1, which makes three copies.</source>
        <translation>ベースに入る数字のどちらかを考えます。その数字は{and:%1}に1回ずつ、合わせて3個入ります。</translation>
    </message>
    <message>
        <source>Nine cells of those lines lie in %1. Call the rest the &lt;b&gt;far cells&lt;/b&gt;.</source>
        <translation>これらの行・列のうち9マスは、{and:%1}にあります。残りを&lt;b&gt;遠くのマス&lt;/b&gt;と呼びます。</translation>
    </message>
    <message>
        <source>&lt;a&gt;Five of the nine&lt;/a&gt; share %1 or %2 with the base, so they cannot have its digit.</source>
        <translation>&lt;a&gt;9マスのうち5マス&lt;/a&gt;はベースと%1か%2を共有しているので、ベースの数字は入りません。</translation>
    </message>
    <message>
        <source>Two more, %1, &lt;r&gt;cannot be %2&lt;/r&gt; at all. That leaves only the two &lt;v&gt;targets&lt;/v&gt;.</source>
        <translation>さらに{and:%1}の2マスには、そもそも&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。残るのは2つの&lt;v&gt;ターゲット&lt;/v&gt;だけです。</translation>
    </message>
    <message>
        <source>Now see how many copies the &lt;b&gt;far cells&lt;/b&gt; can hold, counting any that are already placed.</source>
        <translation>次に、すでに入っているものも含めて、&lt;b&gt;遠くのマス&lt;/b&gt;に何個入るか調べます。</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which has room for one copy.</source>
        <translation>&lt;b&gt;遠くのマス&lt;/b&gt;で{and:%1}が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけで、そこには1個しか入りません。</translation>
    </message>
    <message>
        <source>In the &lt;b&gt;far cells&lt;/b&gt;, %1 can only be in &lt;a&gt;%2&lt;/a&gt;, which have room for one copy each.</source>
        <translation>&lt;b&gt;遠くのマス&lt;/b&gt;で{and:%1}が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけで、それぞれ1個しか入りません。</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
</context>
<context>
    <name>FileChoice</name>
    <message>
        <source>Open a Puzzle</source>
        <translation>問題を開く</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Pictures and PDFs</source>
        <translation>画像とPDF</translation>
    </message>
</context>
<context>
    <name>FinishWords</name>
    <message>
        <source>It is the first of its kind and level that you have finished unaided.</source>
        <translation>この種類とレベルを自力でクリアしたのは初めてです。</translation>
    </message>
    <message>
        <source>That is your best time at this level. It was %1 before.</source>
        <translation>このレベルの自己ベストです。これまでは%1でした。</translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row, your longest streak yet.</source>
        <translation>
            <numerusform>これで%Ln日連続、最長記録です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %Ln day(s) in a row.</source>
        <translation>
            <numerusform>これで%Ln日連続です。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>the name of a technique</comment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>For the first time, you used %1 without help.</source>
        <extracomment>%1 is the name of a technique, or a list of several.</extracomment>
        <translation>初めて%1を自力で使いました。</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, without help.</source>
        <extracomment>%1 names the puzzle, as in &quot;Medium · Killer 9×9&quot;, and %2 is a playing time.</extracomment>
        <translation>Nonet · %1 · %2で自力クリア。</translation>
    </message>
    <message>
        <source>Nonet · %1 · Solved in %2, with help.</source>
        <translation>Nonet · %1 · %2でクリア（手助けあり）。</translation>
    </message>
</context>
<context>
    <name>FireworkWords</name>
    <message>
        <source>Find a row and a column through &lt;g&gt;%1&lt;/g&gt; that keep the same few digits almost inside it.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;を通る行と列で、同じいくつかの数字の入る場所が、ほぼその中に限られるものを探しましょう。</translation>
    </message>
    <message>
        <source>That is %1 different digits for &lt;g&gt;%1 cells&lt;/g&gt;, so %2 fill them, and leave no room for any other.</source>
        <translation>&lt;g&gt;%1マス&lt;/g&gt;に%1個の異なる数字が入るので、{and:%2}で埋まり、ほかの数字の入る余地はありません。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; and &lt;a&gt;%2&lt;/a&gt; cross in &lt;b&gt;%3&lt;/b&gt;, and both need %4.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;と&lt;a&gt;%2&lt;/a&gt;は&lt;b&gt;%3&lt;/b&gt;で交わり、どちらにも{and:%4}が必要です。</translation>
    </message>
    <message>
        <source>Outside that box, the row has room for those digits only at &lt;g&gt;%1&lt;/g&gt;, and the column only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>そのブロックの外でこれらの数字を入れられるのは、行では&lt;g&gt;%1&lt;/g&gt;だけ、列では&lt;g&gt;%2&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Suppose that one of those digits is in neither of these two cells. Then the row and the column both have it inside &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>これらの数字の1つが、この2マスのどちらにも入らないと仮定します。すると、その数字は行でも列でも&lt;b&gt;%1&lt;/b&gt;の中に入ります。</translation>
    </message>
    <message>
        <source>It can be there only once, so it must be where they cross, at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>そこには1回しか入らないので、交点の&lt;g&gt;%1&lt;/g&gt;に入ります。</translation>
    </message>
    <message>
        <source>So each of %1 is in one of these &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>つまり、{and:%1}はそれぞれ、この&lt;g&gt;3マス&lt;/g&gt;のどれかに入ります。</translation>
    </message>
    <message>
        <source>For the same reason as before, each of %1 is in one of those two cells, or where the lines cross, at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>先ほどと同じ理由で、{and:%1}はそれぞれ、その2マスのどちらかか、交点の&lt;g&gt;%2&lt;/g&gt;に入ります。</translation>
    </message>
</context>
<context>
    <name>FirstMoves</name>
    <message>
        <source>Every row has 1 to 4</source>
        <translation>どの行にも1～4</translation>
    </message>
    <message>
        <source>Sudoku takes no arithmetic and no guessing. On this small board, every row holds the digits 1 to 4, once each.</source>
        <translation>数独に計算や当てずっぽうは要りません。この小さな盤面では、どの行にも1～4の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top row&lt;/g&gt; lacks one of them. Type it, or press it on the keypad.</source>
        <translation>&lt;g&gt;いちばん上の行&lt;/g&gt;には、数字が1つ足りません。キーボードかキーパッドで入力しましょう。</translation>
    </message>
    <message>
        <source>So does every column</source>
        <translation>どの列も同じ</translation>
    </message>
    <message>
        <source>That is right. Every column holds 1 to 4 as well.</source>
        <translation>正解です。どの列にも1～4が入ります。</translation>
    </message>
    <message>
        <source>Choose the empty cell of the &lt;g&gt;first column&lt;/g&gt;, with a click, a tap or the arrow keys. Then enter the digit that the column lacks.</source>
        <translation>クリック、タップ、または矢印キーで&lt;g&gt;1列目&lt;/g&gt;の空きマスを選び、その列に足りない数字を入れましょう。</translation>
    </message>
    <message>
        <source>And every box</source>
        <translation>どのブロックも同じ</translation>
    </message>
    <message>
        <source>The heavy lines make four boxes, and each of those holds 1 to 4 too. Now you know all the rules.</source>
        <translation>太い線で区切られた4つのブロックにも、それぞれ1～4が入ります。ルールはこれで全部です。</translation>
    </message>
    <message>
        <source>Finish the &lt;g&gt;top left box&lt;/g&gt;.</source>
        <translation>&lt;g&gt;左上ブロック&lt;/g&gt;を完成させましょう。</translation>
    </message>
    <message>
        <source>Two rules together</source>
        <translation>2つのルールを合わせる</translation>
    </message>
    <message>
        <source>The &lt;g&gt;top right box&lt;/g&gt; needs a 1. The &lt;b&gt;last column&lt;/b&gt; has its 1 already, and cannot have another.</source>
        <translation>&lt;g&gt;右上ブロック&lt;/g&gt;には1が必要です。&lt;b&gt;右端の列&lt;/b&gt;にはすでに1があるので、もう1つは入れられません。</translation>
    </message>
    <message>
        <source>That leaves one cell of the box for the 1. Put it there.</source>
        <translation>すると、このブロックで1が入るマスは1つだけです。そこに入れましょう。</translation>
    </message>
    <message>
        <source>You have solved a Sudoku</source>
        <translation>数独が解けました</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>残りは自分で</translation>
    </message>
    <message>
        <source>Larger boards have more digits, and the very same rules.</source>
        <translation>大きな盤面では数字が増えますが、ルールはまったく同じです。</translation>
    </message>
    <message>
        <source>Whenever you are stuck in a game, Hint shows where to look, and then why.</source>
        <translation>ゲームで行き詰まったら、「ヒント」が見るべき場所を、続いてその理由を教えます。</translation>
    </message>
    <message>
        <source>Fill in the other cells. Look for a row, a column or a box that is nearly full, and ask what it lacks.</source>
        <translation>残りのマスを埋めましょう。ほとんど埋まった行、列、ブロックを探し、足りない数字を考えます。</translation>
    </message>
    <message>
        <source>If it lacks two digits, see whether one of them is kept out of a cell, as the 1 was.</source>
        <translation>数字が2つ足りないときは、さっきの1のように、どちらかが入れないマスがないか調べましょう。</translation>
    </message>
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれ%2が必要ですが、入れられるのは&lt;a&gt;{and:%3}&lt;/a&gt;だけです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in one more cell, &lt;v&gt;the fin&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれ%2が必要です。入れられるのは&lt;a&gt;{and:%3}&lt;/a&gt;と、&lt;v&gt;フィン&lt;/v&gt;と呼ばれるもう1マス（{and:%4}）だけです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2. They have room for it only in &lt;a&gt;%3&lt;/a&gt;, and in a few more cells, &lt;v&gt;the fins&lt;/v&gt;: %4.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれ%2が必要です。入れられるのは&lt;a&gt;{and:%3}&lt;/a&gt;と、&lt;v&gt;フィン&lt;/v&gt;と呼ばれる数マス（{and:%4}）だけです。</translation>
    </message>
    <message>
        <source>That blocks %1.</source>
        <translation>この場合、{and:%1}には入れられません。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>&lt;v&gt;フィン&lt;/v&gt;が%1なら、{or:%3}で重複するため、やはり{and:%2}には入れられません。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;a fin&lt;/v&gt; is %1, it blocks %2 as well, through %3.</source>
        <translation>&lt;v&gt;フィンのどれか&lt;/v&gt;が%1なら、{or:%3}で重複するため、やはり{and:%2}には入れられません。</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>どちらの場合も、{and:%1}に&lt;r&gt;%2は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each row, and compare the rows that have few places.</source>
        <translation>各行で&lt;g&gt;%1&lt;/g&gt;の入る場所を調べ、場所の少ない行どうしを比べてみましょう。</translation>
    </message>
    <message>
        <source>Look at where the &lt;g&gt;%1&lt;/g&gt; can go in each column, and compare the columns that have few places.</source>
        <translation>各列で&lt;g&gt;%1&lt;/g&gt;の入る場所を調べ、場所の少ない列どうしを比べてみましょう。</translation>
    </message>
    <message>
        <source>That is two %2 for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>2つの%2を2つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is three %2 for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>3つの%2を3つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is four %2 for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>4つの%2を4つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is two %2 for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>2つの%2を2つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is three %2 for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>3つの%2を3つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is four %2 for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>4つの%2を4つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3 in %4.</source>
        <translation>&lt;v&gt;フィン&lt;/v&gt;が%1でなければ、{and:%2}の%3は{and:%4}に入ります。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3 in %4.</source>
        <translation>&lt;v&gt;どのフィンも&lt;/v&gt;%1でなければ、{and:%2}の%3は{and:%4}に入ります。</translation>
    </message>
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>Case %1 of %2.</source>
        <translation>%2通りのうちの%1番目です。</translation>
    </message>
    <message>
        <source>One of the %1 cases must be right, and they all agree.</source>
        <translation>%1通りのうち1つは必ず正解で、結論はすべて同じです。</translation>
    </message>
    <message>
        <source>%1 needs &lt;g&gt;%2&lt;/g&gt;, and it fits only at %3.</source>
        <translation>%1には&lt;g&gt;%2&lt;/g&gt;が必要ですが、入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Try all %1 in turn. We will see that each rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>%1通りを順に試します。どの場合も{and:%3}から&lt;r&gt;{and:%2}&lt;/r&gt;が除外されることを、これから確かめます。</translation>
    </message>
    <message>
        <source>Try each place for %2 in &lt;g&gt;%1&lt;/g&gt;, and look for something that they all rule out.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で%2の入る場所を1つずつ試し、どの場合も除外される候補を探しましょう。</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. Try each, and look for something that they all rule out.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;に、候補が{and:%1}だけのマスがあります。1つずつ試し、どの場合も除外される候補を探しましょう。</translation>
    </message>
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Nested forcing net</source>
        <translation>多重フォーシングネット</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>その%1本のリンクは、ネットの深い所にあるため表示を省きます。</translation>
    </message>
    <message>
        <source>That dead end came from supposing %1 at %2, so that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>行き詰まったのは{and:%2}に%1を仮定したからなので、このマスに&lt;r&gt;%1は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>One of the places for %1 in &lt;g&gt;%2&lt;/g&gt; leads to a dead end. Try them.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;で%1の入る場所の中に、行き詰まるものがあります。試してみましょう。</translation>
    </message>
    <message>
        <source>Suppose %2 &lt;v&gt;is %1&lt;/v&gt;, and pencil in what that forces.</source>
        <translation>{and:%2}に&lt;v&gt;%1が入る&lt;/v&gt;と仮定し、それで決まる数字を仮に書き込んでいきます。</translation>
    </message>
    <message>
        <source>On the way, other digits have to be tested too.</source>
        <translation>途中で、ほかの数字も試す必要があります。</translation>
    </message>
    <message>
        <source>The pencilled digits were only a test, so rub them out.</source>
        <translation>仮に書き込んだ数字は試しただけなので、消します。</translation>
    </message>
    <message>
        <source>It takes &lt;g&gt;%1 digits&lt;/g&gt; to get there, each forced in turn.</source>
        <translation>そこに至るまでに、&lt;g&gt;%1個の数字&lt;/g&gt;が順に決まります。</translation>
    </message>
    <message>
        <source>To get further, make a test within the test: also pencil in &lt;v&gt;%1&lt;/v&gt; at %2.</source>
        <translation>先へ進むために、仮定の中でさらに仮定します。{and:%2}に&lt;v&gt;%1&lt;/v&gt;も仮に書き込みます。</translation>
    </message>
    <message>
        <source>That matters because %1 has few places for &lt;r&gt;%2&lt;/r&gt;, and the one at %3 will go.</source>
        <translation>これが重要なのは、%1で&lt;r&gt;%2&lt;/r&gt;の入る場所が少なく、そのうち{and:%3}が消えるからです。</translation>
    </message>
    <message>
        <source>That matters because %1 has few digits left, and its &lt;r&gt;%2&lt;/r&gt; will go.</source>
        <translation>これが重要なのは、{and:%1}の候補が少なく、そのうち&lt;r&gt;{and:%2}&lt;/r&gt;が消えるからです。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1を保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>cages whose clue is not a sum</source>
        <translation>合計以外を手がかりにするケージ</translation>
    </message>
    <message>
        <source>The link is damaged or cut short.</source>
        <translation>リンクが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Unpacked, the link is longer than the limit of %1 MiB.</source>
        <translation>リンクを展開すると、上限の%1 MiBを超えます。</translation>
    </message>
    <message>
        <source>This is a random seed, which only Solo can turn into a puzzle. Copy the game ID from Solo instead.</source>
        <translation>これは乱数シードで、問題に変換できるのはSoloだけです。代わりにSoloからゲームIDをコピーしてください。</translation>
    </message>
    <message>
        <source>SudokuPad’s option “%1”</source>
        <translation>SudokuPadのオプション「%1」</translation>
    </message>
    <message>
        <source>The collection has more than the limit of %L1 puzzles.</source>
        <translation>問題集の問題数が、上限の%L1問を超えています。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>読み込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>This ipuz file is not a Sudoku: its kind is “%1”.</source>
        <translation>このipuzファイルはナンプレではありません。種類は「%1」です。</translation>
    </message>
    <message>
        <source>no boxes</source>
        <translation>ブロックなし</translation>
    </message>
    <message>
        <source>The grid is far larger than the limit, a side of %1.</source>
        <translation>盤面が、上限（1辺%1マス）を大きく超えています。</translation>
    </message>
    <message>
        <source>The JSON holds more values than a puzzle and its moves can need.</source>
        <translation>JSONに含まれる値が、問題と操作履歴に必要な数を超えています。</translation>
    </message>
    <message>
        <source>The JSON is not well formed: %1.</source>
        <translation>JSONの形式が正しくありません：%1。</translation>
    </message>
    <message>
        <source>The JSON has “%1” where “%2” is expected.</source>
        <translation>JSONで、「%2」があるはずの所に「%1」があります。</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed.</source>
        <translation>JSONが、括弧をすべて閉じる前に終わっています。</translation>
    </message>
    <message>
        <source>this arrangement of grids</source>
        <translation>このグリッドの配置</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 MiB without a puzzle.</source>
        <translation>問題を含まない部分が、上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>This is a saved game of “%1”, not of Solo.</source>
        <translation>これはSoloではなく、「%1」の保存データです。</translation>
    </message>
    <message>
        <source>The XML declares entities, which is not allowed.</source>
        <translation>XMLでエンティティが宣言されていますが、これは使用できません。</translation>
    </message>
    <message>
        <source>An element of the XML is larger than the limit of %1 MiB or %2 attributes.</source>
        <translation>XMLの要素が、上限（%1 MiBまたは属性%2個）を超えています。</translation>
    </message>
    <message>
        <source>This XML is not a puzzle that Nonet knows: its root is “%1”.</source>
        <translation>このXMLは、Nonetが対応している問題ではありません。ルート要素は「%1」です。</translation>
    </message>
    <message>
        <source>This KSudoku file holds a board’s shape, but no puzzle.</source>
        <translation>このKSudokuファイルには盤面の形だけがあり、問題は入っていません。</translation>
    </message>
    <message>
        <source>The XML cannot be read. %1</source>
        <translation>XMLを読み込めません。%1</translation>
    </message>
    <message>
        <source>This puzzle has a rule that Nonet does not support: %1.</source>
        <translation>この問題には、Nonetが対応していないルールがあります：%1。</translation>
    </message>
    <message>
        <source>No puzzle was found.</source>
        <translation>問題が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>行の長さが、上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>This link is to a “%1” puzzle, whose rules Nonet cannot read from it.</source>
        <translation>これは「%1」の問題へのリンクで、Nonetはそこからルールを読み取れません。</translation>
    </message>
    <message>
        <source>The line has too many puzzles: put each on a line of its own.</source>
        <translation>1行に含まれる問題が多すぎます。1行に1問ずつ書いてください。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB for JSON and XML.</source>
        <translation>ファイルが、JSONとXMLの上限である%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>ファイルの入れ子が、上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>The grid has a side of %1; the limit is %2.</source>
        <translation>盤面の1辺が%1マスあります。上限は%2マスです。</translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells, not %1.</source>
        <translation>
            <numerusform>問題のマスが%1個ではなく、%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The puzzle has %n cells; the limit is a side of %1.</source>
        <translation>
            <numerusform>問題のマスが%n個あります。上限は1辺%1マスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>This %1 puzzle is damaged at “%2”.</source>
        <translation>この%1の問題は、「%2」の所が壊れています。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cells, not %2.</source>
        <translation>
            <numerusform>%1行目のマスが%2個ではなく、%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n rows, not %1.</source>
        <translation>
            <numerusform>盤面が%1行ではなく、%n行あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません：%1。</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 MiB. Save it as a file and open that.</source>
        <translation>テキストが上限の%1 MiBを超えています。ファイルに保存してから開いてください。</translation>
    </message>
    <message>
        <source>%1 It starts at row %2, column %3.</source>
        <comment>%1 is a sentence about a cage or a region</comment>
        <translation>%1先頭のマスは%2行%3列です。</translation>
    </message>
    <message>
        <source>The irregular regions are lost, which changes the puzzle.</source>
        <translation>変形エリアが失われ、別の問題になります。</translation>
    </message>
    <message>
        <source>The diagonals are lost, which changes the puzzle.</source>
        <translation>対角線が失われ、別の問題になります。</translation>
    </message>
    <message>
        <source>The extra houses are lost, which changes the puzzle.</source>
        <translation>追加の領域が失われ、別の問題になります。</translation>
    </message>
    <message>
        <source>The cages are lost, which changes the puzzle.</source>
        <translation>ケージが失われ、別の問題になります。</translation>
    </message>
    <message>
        <source>The sukaku’s candidates are lost as part of the puzzle.</source>
        <translation>Sukakuの候補が、問題の条件としては失われます。</translation>
    </message>
    <message>
        <source>The entries are lost.</source>
        <translation>入力した数字が失われます。</translation>
    </message>
    <message>
        <source>The centre notes are lost.</source>
        <translation>中央のメモが失われます。</translation>
    </message>
    <message>
        <source>The corner notes are lost.</source>
        <translation>隅のメモが失われます。</translation>
    </message>
    <message>
        <source>The colours are lost.</source>
        <translation>色が失われます。</translation>
    </message>
    <message>
        <source>The history of moves is lost.</source>
        <translation>操作履歴が失われます。</translation>
    </message>
    <message>
        <source>The checkpoints are lost.</source>
        <translation>チェックポイントが失われます。</translation>
    </message>
    <message>
        <source>The clock is lost.</source>
        <translation>経過時間が失われます。</translation>
    </message>
    <message>
        <source>The title is lost.</source>
        <translation>タイトルが失われます。</translation>
    </message>
    <message>
        <source>The author is lost.</source>
        <translation>作者名が失われます。</translation>
    </message>
    <message>
        <source>The description is lost.</source>
        <translation>説明が失われます。</translation>
    </message>
    <message>
        <source>The part after “+%1” is damaged.</source>
        <translation>「+%1」より後の部分が壊れています。</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>これはテキストファイルではありません。</translation>
    </message>
    <message>
        <source>Column %1 holds “%2”, which is not a puzzle.</source>
        <translation>%1列目の「%2」は、問題として読み取れません。</translation>
    </message>
    <message>
        <source>Row %1 is not a row of cells: “%2”.</source>
        <translation>%1行目は、マスの並びとして読み取れません：「%2」。</translation>
    </message>
    <message>
        <source>The line has the 729 characters of a sukaku, but “%1” stands where only a %2 can, at character %3.</source>
        <translation>この行はSukakuと同じ729文字ですが、%2しか置けない%3文字目に「%1」があります。</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the puzzle to the number %1. Its column must be formatted as text.</source>
        <translation>表計算ソフトが、問題を数値%1に丸めています。その列の書式を文字列にしてください。</translation>
    </message>
    <message>
        <source>Reading stopped here: the limit for text before the first puzzle is %1 MiB, and less for short lines or numbers.</source>
        <translation>ここで読み込みを中止しました。最初の問題より前のテキストは%1 MiBが上限で、短い行や数値が多いとさらに少なくなります。</translation>
    </message>
    <message>
        <source>This is not a puzzle: “%1”.</source>
        <translation>問題として読み取れません：「%1」。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>読み込みに失敗しました：%1。</translation>
    </message>
    <message>
        <source>The input is empty.</source>
        <translation>入力が空です。</translation>
    </message>
    <message>
        <source>One-line puzzles</source>
        <translation>1行形式の問題</translation>
    </message>
    <message>
        <source>Drawn grid</source>
        <translation>罫線付きの盤面</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>候補付きの盤面</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>SudoCue</source>
        <translation>SudoCue</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>HoDoKu library</source>
        <translation>HoDoKuライブラリ</translation>
    </message>
    <message>
        <source>Solo game ID</source>
        <translation>SoloのゲームID</translation>
    </message>
    <message>
        <source>f-puzzles link</source>
        <translation>f-puzzlesのリンク</translation>
    </message>
    <message>
        <source>SudokuWiki link</source>
        <translation>SudokuWikiのリンク</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Nonetのゲーム</translation>
    </message>
    <message>
        <source>The format “%1” holds only one puzzle.</source>
        <translation>「%1」形式に保存できるのは1問だけです。</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle of several grids.</source>
        <translation>「%1」形式には、複数のグリッドからなる問題を保存できません。</translation>
    </message>
    <message>
        <source>The format “%1” holds only 9x9 puzzles.</source>
        <translation>「%1」形式に保存できるのは9×9の問題だけです。</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold this puzzle.</source>
        <translation>「%1」形式には、この問題を保存できません。</translation>
    </message>
    <message>
        <source>Nonet knows no option “%1” of a killer string.</source>
        <translation>キラー文字列のオプション「%1」には対応していません。</translation>
    </message>
    <message>
        <source>Control characters in the title, author or description are dropped.</source>
        <translation>タイトル、作者、説明に含まれる制御文字は取り除かれます。</translation>
    </message>
    <message>
        <source>Clue %1 needs a rule, and lists of whole numbers as its cells and numbers.</source>
        <translation>制約%1には、ルールと、マスおよび数値を表す整数のリストが必要です。</translation>
    </message>
    <message>
        <source>A cage, a region or a given does not fit a %1x%1 grid.</source>
        <translation>ケージ、エリア、または初期数字が%1x%1の盤面に収まりません。</translation>
    </message>
    <message>
        <source>The JSON does not show whether its cells count from 0 or from 1, and neither way gives a single solution.</source>
        <translation>このJSONはマスを0と1のどちらから数えるのか不明で、どちらで読んでも解が1つになりません。</translation>
    </message>
    <message>
        <source>This OpenSudoku game is in version %1 of its format; Nonet reads up to version %2.</source>
        <translation>このOpenSudokuのゲームは形式のバージョンが%1です。Nonetが読めるのはバージョン%2までです。</translation>
    </message>
    <message>
        <source>This workbook or archive is damaged or cut short.</source>
        <translation>このブックまたはアーカイブは、壊れているか途中で切れています。</translation>
    </message>
    <message>
        <source>This archive or office document is not an .xlsx or .ods workbook. Unpack it, or copy the grid and paste it.</source>
        <translation>このアーカイブまたは文書は、.xlsxや.odsのブックではありません。展開するか、盤面をコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>%1, which reads web pages and workbooks, failed: %2</source>
        <translation>ウェブページとブックを読み込む%1が失敗しました：%2</translation>
    </message>
    <message>
        <source>The web page has more than the limit of %L1 tags, or is too tangled to read. Copy the grid and paste it.</source>
        <translation>ウェブページのタグが上限の%L1個を超えているか、構造が複雑すぎます。盤面をコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>The workbook is larger than the limit of %1 MiB, %2 MiB once unpacked, or %L3 filled cells. Save the sheet as CSV.</source>
        <translation>ブックが上限（%1 MiB、展開後%2 MiB、入力済みセル%L3個）を超えています。シートをCSVで保存してください。</translation>
    </message>
    <message>
        <source>Sheet “%1”: %2</source>
        <translation>シート「%1」：%2</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%4”, which is not a digit of a %3x%3 puzzle.</source>
        <translation>%1行%2列の「%4」は、%3x%3の問題の数字ではありません。</translation>
    </message>
    <message>
        <source>Nonet read no rule from the key “%1”.</source>
        <translation>キー「%1」からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>Nonet read no rule from the element “%1”.</source>
        <translation>要素「%1」からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1” in the link.</source>
        <translation>リンク中の「%1」からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>Nonet read no rule from the other grid, which starts “%1”.</source>
        <translation>「%1」で始まるもう一方の盤面からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>Nonet read no rule from the marks “%1” in the grid.</source>
        <translation>盤面の記号「%1」からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>It would have one if its boxes were taller than wide: draw it with bars between them.</source>
        <translation>ブロックが縦長なら解は1つになります。ブロックの間に区切り線を入れて書いてください。</translation>
    </message>
    <message>
        <source>Nonet read no rule from “%1”.</source>
        <translation>「%1」からはルールを読み取っていません。</translation>
    </message>
    <message>
        <source>As read, this puzzle may not have a single solution.</source>
        <translation>読み取った内容では、この問題の解が1つでない可能性があります。</translation>
    </message>
    <message>
        <source>As read, this puzzle has no solution.</source>
        <translation>読み取った内容では、この問題に解がありません。</translation>
    </message>
    <message>
        <source>As read, this puzzle has several solutions.</source>
        <translation>読み取った内容では、この問題に解が複数あります。</translation>
    </message>
    <message>
        <source>The solution that comes with this puzzle breaks its rules as they were read.</source>
        <translation>この問題に付属する解が、読み取ったルールに反しています。</translation>
    </message>
    <message>
        <source>A part of this puzzle is left out.</source>
        <translation>この問題の一部は省かれています。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Some cages are redrawn, and cells that had a cage to themselves become givens. The solution stays the same.</source>
        <translation>一部のケージは描き直され、1マスだけのケージは初期数字になります。解は変わりません。</translation>
    </message>
    <message>
        <source>The rule “%1” is lost, which changes the puzzle.</source>
        <translation>ルール「%1」が失われ、別の問題になります。</translation>
    </message>
    <message>
        <source>Nonet knows no clause “+%1”.</source>
        <translation>「+%1」という指定には対応していません。</translation>
    </message>
    <message>
        <source>This is a map of regions, with no givens beside it that fit.</source>
        <translation>これはエリアの配置図で、対応する初期数字がありません。</translation>
    </message>
    <message>
        <source>This is an archive, or an old or locked office file. Unpack it, save it as .xlsx or CSV, or copy the grid and paste it.</source>
        <translation>これはアーカイブか、古い形式またはロックされた文書です。展開する、.xlsxかCSVで保存する、盤面をコピーして貼り付ける、のいずれかを試してください。</translation>
    </message>
    <message>
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai’s gaps.</source>
        <translation>盤面はサムライと同じ大きさで数字も1〜9だけですが、サムライの隙間にあたる位置に数字があります。</translation>
    </message>
    <message>
        <source>The grid’s rows are longer than the limit of %1 cells.</source>
        <translation>盤面の行の長さが、上限の%1マスを超えています。</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid’s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
        <translation>この盤面では、マスと見出しや罫線を区別できません。マスだけを書き、空きマスにはピリオドを入れてください。</translation>
    </message>
    <message>
        <source>The digits do not line up in columns. Write a dot in each empty cell.</source>
        <translation>数字の列がそろっていません。空きマスにはピリオドを入れてください。</translation>
    </message>
    <message>
        <source>The bars mark irregular regions or cages, which Nonet cannot read from this drawing.</source>
        <translation>区切り線は変形エリアかケージを表していますが、この図からは読み取れません。</translation>
    </message>
    <message>
        <source>The map of this killer’s cages does not have one sum in each cage.</source>
        <translation>このキラーのケージ図は、各ケージに合計が1つずつになっていません。</translation>
    </message>
    <message>
        <source>These are the sums of a killer, but Nonet found no cages for them.</source>
        <translation>これはキラーの合計ですが、対応するケージが見つかりません。</translation>
    </message>
    <message>
        <source>This map has neither the regions of a jigsaw nor sums that fit it as the cages of a killer.</source>
        <translation>この図はジグソーのエリアではなく、キラーのケージとして合う合計もありません。</translation>
    </message>
    <message>
        <source>Reading stopped after %1 MiB of it.</source>
        <translation>%1 MiBまで読んだところで中止しました。</translation>
    </message>
    <message>
        <source>Nonet cannot read a puzzle from this link. Open it in a browser and copy the puzzle from there.</source>
        <translation>このリンクからは問題を読み取れません。ブラウザーで開いて、そこから問題をコピーしてください。</translation>
    </message>
    <message>
        <source>A short link holds no puzzle, and Nonet uses no network: open it in a browser, and copy the long link from the address bar, or else the puzzle itself.</source>
        <translation>短縮リンクには問題が含まれておらず、Nonetはネットワークを使いません。ブラウザーで開き、アドレスバーの長いリンクか、問題そのものをコピーしてください。</translation>
    </message>
    <message>
        <source>Nonet cannot read Sudoku Maker’s own links: open this one in a browser, export the puzzle to SudokuPad, and copy that link.</source>
        <translation>NonetはSudoku Maker独自のリンクを読み込めません。ブラウザーで開いて問題をSudokuPadにエクスポートし、そのリンクをコピーしてください。</translation>
    </message>
    <message>
        <source>Nonet cannot read Penpa+ links: turn this one into a SudokuPad link at %1, and copy that.</source>
        <translation>NonetはPenpa+のリンクを読み込めません。%1 でSudokuPadのリンクに変換し、それをコピーしてください。</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 clues, regions or triggers of fog.</source>
        <translation>問題の制約、エリア、または霧のトリガーが、上限の%L1個を超えています。</translation>
    </message>
    <message>
        <source>The puzzle has more than the limit of %L1 drawings.</source>
        <translation>問題の図形が、上限の%L1個を超えています。</translation>
    </message>
    <message>
        <source>Some of its drawings stand for no rule, and are not shown.</source>
        <translation>一部の図形はどのルールも表していないため、表示されません。</translation>
    </message>
    <message>
        <source>The text of the rules is longer than the limit of %1 KiB.</source>
        <translation>ルールの文章が、上限の%1 KiBを超えています。</translation>
    </message>
    <message>
        <source>Nonet has no board for this grid of %1 by %2 cells.</source>
        <translation>Nonetには、この%1×%2マスに対応する盤面がありません。</translation>
    </message>
    <message>
        <source>The drawings have more than the limit of %L1 points.</source>
        <translation>図形の点の数が、上限の%L1個を超えています。</translation>
    </message>
    <message>
        <source>A text on the board is longer than the limit of %L1 bytes.</source>
        <translation>盤面上のテキストが、上限の%L1バイトを超えています。</translation>
    </message>
    <message>
        <source>This short link holds no puzzle, and Nonet uses no network: open %1 in a browser, and copy the long text that it shows or save it as a file.</source>
        <translation>この短縮リンクには問題が含まれておらず、Nonetはネットワークを使いません。ブラウザーで %1 を開き、表示される長いテキストをコピーするか、ファイルに保存してください。</translation>
    </message>
    <message>
        <source>This link is to a pack of puzzles, and Nonet needs the link to one of them.</source>
        <translation>これは問題集へのリンクです。その中の1問へのリンクが必要です。</translation>
    </message>
    <message>
        <source>The grid is %1 by %2 cells; the limits are %3 cells in all and %4 along a side.</source>
        <translation>盤面は%1×%2マスですが、上限は全体で%3マス、1辺%4マスです。</translation>
    </message>
    <message>
        <source>That is at arrow %1.</source>
        <translation>該当するのは%1番目の矢印です。</translation>
    </message>
    <message>
        <source>That is at drawn line %1.</source>
        <translation>該当するのは%1番目の線です。</translation>
    </message>
    <message>
        <source>That is at shape %1 under the grid.</source>
        <translation>該当するのは、盤面の背面にある%1番目の図形です。</translation>
    </message>
    <message>
        <source>That is at shape %1 over the grid.</source>
        <translation>該当するのは、盤面の前面にある%1番目の図形です。</translation>
    </message>
    <message>
        <source>That is at cage %1.</source>
        <translation>該当するのは%1番目のケージです。</translation>
    </message>
    <message>
        <source>That is in row %1.</source>
        <translation>該当するのは%1行目です。</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold a puzzle that is played as drawn. Save it as a Nonet game, a picture or a web page.</source>
        <translation>「%1」形式には、原図どおりに遊ぶ問題を保存できません。Nonetのゲーム、画像、またはウェブページとして保存してください。</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and that may be rules.</source>
        <translation>盤面に、Nonetが読み取れない線や丸などの印があります。ルールを表しているかもしれません。</translation>
    </message>
    <message numerus="yes">
        <source>Compare %n cell(s) with the picture: %1.</source>
        <translation>
            <numerusform>%nマスを画像と見比べてください：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a page and a sentence</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The links that you drew are lost.</source>
        <translation>引いたリンクは失われます。</translation>
    </message>
    <message>
        <source>The lines that you drew are lost.</source>
        <translation>引いた線は失われます。</translation>
    </message>
    <message>
        <source>Which combinations you struck out is lost.</source>
        <translation>どの組み合わせを消したかは失われます。</translation>
    </message>
    <message>
        <source>The grid has lines, dots or other markings that Nonet cannot read, and no single solution without them. Open the picture in the game to add them.</source>
        <translation>盤面にNonetが読み取れない線や丸などの印があり、それなしでは解が1つに決まりません。ゲームで画像を開いて追加してください。</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>盤面%1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>%1ページ</translation>
    </message>
    <message>
        <source>Page %1, grid %2</source>
        <translation>%1ページ、盤面%2</translation>
    </message>
    <message>
        <source>No Sudoku could be read within these corners.</source>
        <translation>この四隅の内側からは数独を読み取れませんでした。</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>そのページはありません。</translation>
    </message>
    <message>
        <source>No Sudoku was found on any of these pages.</source>
        <translation>どのページにも数独が見つかりませんでした。</translation>
    </message>
    <message>
        <source>No Sudoku was found in this picture.</source>
        <translation>この画像には数独が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Reading stopped here: the picture is damaged, or takes more time or memory than the limit.</source>
        <translation>読み取りをここで中止しました。画像が壊れているか、時間またはメモリの上限を超えています。</translation>
    </message>
    <message>
        <source>%1, which reads pictures, failed: %2</source>
        <translation>画像を読み取る%1でエラーが起きました：%2</translation>
    </message>
    <message>
        <source>The picture or PDF is larger than the limit of %1 MiB.</source>
        <translation>画像またはPDFが上限の%1 MiBを超えています。</translation>
    </message>
    <message>
        <source>The PDF is cut short. Download or copy it again.</source>
        <translation>PDFが途中で切れています。ダウンロードかコピーをやり直してください。</translation>
    </message>
    <message>
        <source>The picture is cut short. Download or copy it again.</source>
        <translation>画像が途中で切れています。ダウンロードかコピーをやり直してください。</translation>
    </message>
    <message>
        <source>The PDF is encrypted. Open it with its password, and print it to a new PDF or take a screenshot.</source>
        <translation>PDFが暗号化されています。パスワードで開いて新しいPDFに印刷するか、スクリーンショットを撮ってください。</translation>
    </message>
    <message>
        <source>The picture has more than the limit of %1 megapixels. Crop it, or save it smaller.</source>
        <translation>画像が上限の%1メガピクセルを超えています。切り抜くか、縮小して保存してください。</translation>
    </message>
    <message>
        <source>The document has more than the limit of %1 pages. Print the pages that you need to a new PDF.</source>
        <translation>文書が上限の%1ページを超えています。必要なページだけを新しいPDFに印刷してください。</translation>
    </message>
    <message>
        <source>This system cannot decode such a picture. Save it as PNG or JPEG, or install Qt’s image format plugins.</source>
        <translation>このシステムでは、この種類の画像を開けません。PNGかJPEGで保存するか、Qtの画像形式プラグインをインストールしてください。</translation>
    </message>
    <message>
        <source>This system cannot decode a HEIC or AVIF photograph. Export it as JPEG, take a screenshot of it, or install libheif.</source>
        <translation>このシステムでは、HEICやAVIFの写真を開けません。JPEGで書き出すか、スクリーンショットを撮るか、libheifをインストールしてください。</translation>
    </message>
    <message>
        <source>The PDF is damaged.</source>
        <translation>PDFが壊れています。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>画像が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <translation>SudokuPadのリンク</translation>
    </message>
    <message>
        <source>Row %1, column %2 is stated twice, as %3 and as %4.</source>
        <translation>%1行%2列が2回指定されています（%3と%4）。</translation>
    </message>
    <message>
        <source>This copy of Nonet was built without Qt PDF, and cannot read a PDF. Take a screenshot of the page.</source>
        <translation>このNonetはQt PDFなしでビルドされているため、PDFを読み込めません。ページのスクリーンショットを撮ってください。</translation>
    </message>
</context>
<context>
    <name>FrankenWords</name>
    <message>
        <source>Look at where the %1 can go in &lt;g&gt;%2&lt;/g&gt;, and in a few rows, columns or boxes that also have few places for one. Do those places line up?</source>
        <translation>&lt;g&gt;{and:%2}&lt;/g&gt;と、同じように場所の少ないいくつかの行・列・ブロックで、%1の入る場所を調べましょう。それらの場所はそろって並んでいるでしょうか？</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;%4 is %1&lt;/v&gt;. That blocks %2 as well, through %3.</source>
        <translation>次に、&lt;v&gt;%4に%1が入る&lt;/v&gt;と仮定します。この場合も、{or:%3}を通じて{and:%2}を妨げます。</translation>
    </message>
    <message>
        <source>Now suppose that &lt;v&gt;one of these is %1&lt;/v&gt;: %4. That blocks %2 as well, through %3.</source>
        <translation>次に、{and:%4}の&lt;v&gt;いずれかに%1が入る&lt;/v&gt;と仮定します。この場合も、{or:%3}を通じて{and:%2}を妨げます。</translation>
    </message>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>どちらの場合も、{and:%1}に&lt;r&gt;%2は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;には、それぞれ%2が必要です。</translation>
    </message>
    <message>
        <source>No cell where they overlap can be %1, so they need &lt;g&gt;%2 separate %3&lt;/g&gt;.</source>
        <translation>それらが重なるマスに%1は入らないので、&lt;g&gt;%3が別々に%2個&lt;/g&gt;必要です。</translation>
    </message>
    <message>
        <source>They do not overlap, so they need &lt;g&gt;%1 separate %2&lt;/g&gt;.</source>
        <translation>それらは重ならないので、&lt;g&gt;%2が別々に%1個&lt;/g&gt;必要です。</translation>
    </message>
    <message>
        <source>Wherever they go, &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>どこに入るとしても、&lt;g&gt;この%1個の%2&lt;/g&gt;はすべて&lt;a&gt;{and:%3}&lt;/a&gt;の中にあります。</translation>
    </message>
    <message>
        <source>First suppose that there is &lt;v&gt;no %4 at %5&lt;/v&gt;. Then &lt;g&gt;our %1 %2&lt;/g&gt; all lie in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>まず、&lt;v&gt;{and:%5}に%4は入らない&lt;/v&gt;と仮定します。すると、&lt;g&gt;この%1個の%2&lt;/g&gt;はすべて&lt;a&gt;{and:%3}&lt;/a&gt;の中にあります。</translation>
    </message>
    <message>
        <source>Each of &lt;a&gt;those %1&lt;/a&gt; holds only one %2, so each gets one of ours.</source>
        <translation>&lt;a&gt;その%1か所&lt;/a&gt;には%2が1個ずつしか入らないので、それぞれに先ほどの%2が1個ずつ入ります。</translation>
    </message>
    <message>
        <source>So no other cell of &lt;a&gt;%1&lt;/a&gt; can be %2.</source>
        <translation>したがって、&lt;a&gt;{and:%1}&lt;/a&gt;のほかのマスに%2は入りません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;%2は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>So no other cell there can be %1, and that includes %2.</source>
        <translation>したがって、{and:%2}を含め、そこにあるほかのマスに%1は入りません。</translation>
    </message>
</context>
<context>
    <name>GameCaption</name>
    <message>
        <source>Today, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>今日 %1</translation>
    </message>
    <message>
        <source>Yesterday, %1</source>
        <extracomment>%1 is a time of day.</extracomment>
        <translation>昨日 %1</translation>
    </message>
    <message>
        <source>Open now</source>
        <translation>表示中</translation>
    </message>
    <message>
        <source>Damaged game</source>
        <translation>破損したゲーム</translation>
    </message>
    <message>
        <source>It cannot be resumed.</source>
        <translation>再開できません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n cell(s) filled</source>
        <translation>
            <numerusform>%nマス中%1マス入力済み</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Finished with help</source>
        <translation>手助けありでクリア</translation>
    </message>
    <message>
        <source>Playing time %1</source>
        <translation>プレイ時間 %1</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the facts about a game</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Givens: %1, clues: %2</source>
        <translation>初期数字：%1、制約：%2</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Rated %1</source>
        <extracomment>%1 is a puzzle&apos;s rating, such as 7.2.</extracomment>
        <translation>レート%1</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>レート%1～%2</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>%1 を試してください。</translation>
    </message>
    <message>
        <source>--up-to needs a --level to start from, which is no harder.</source>
        <translation>--up-to には、それと同じか易しい --level を起点として指定してください。</translation>
    </message>
</context>
<context>
    <name>GenerateOptions</name>
    <message>
        <source>--from-solution holds no grid.</source>
        <translation>--from-solution に盤面が含まれていません。</translation>
    </message>
    <message>
        <source>--from-solution is a grid of size %1, but --size is %2.</source>
        <translation>--from-solution の盤面のサイズは%1ですが、--size は%2です。</translation>
    </message>
    <message>
        <source>%1 applies to puzzles, not to full grids.</source>
        <translation>%1 は問題用のオプションで、完成した盤面には使えません。</translation>
    </message>
    <message>
        <source>--rating takes a band such as 4.5..7.2, in tenths and with the lower end first, not &apos;%1&apos;.</source>
        <translation>--rating には 4.5..7.2 のような範囲を、0.1刻みで小さいほうから指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>--variant takes one of %1, or several joined with +, not &apos;%2&apos;.</source>
        <extracomment>%1 is a list of names that are not translated.</extracomment>
        <translation>--variantには%1のいずれか、または+でつないだものを指定します。&apos;%2&apos;は使えません。</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>No forms are needed.</source>
        <extracomment>Not for players. Write one rule a line, such as: dat /der Block/dem Block/ A sentence then asks for that form of a name with {dat:%1}. All of the form&apos;s rules are applied in order, and a pattern is a regular expression. Other lines are ignored.</extracomment>
        <translation>「2、5と7行目」は「2・5・7行目」に、3つ以上の並びは読点だけにそろえます。
and は「すべて」の並び（2と4／2、4、7）、or は「どれか」の並び（2か4／2、4、7のどれか）です。
and /(?&lt;=\d)[、と](?=\d+(?:[、と]\d+)*[行列])/・/
and /か/と/
and /(、.*)と/\1、/
or /(、.*)か(.*)/\1、\2のどれか/</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Every cell is filled, and all of them are right.</source>
        <translation>すべてのマスが埋まり、全部正解です。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, and this step holds in all that are still open to you.</source>
        <translation>この問題には解が複数ありますが、この手順は、いま残っているどの解でも成り立ちます。</translation>
    </message>
    <message>
        <source>Place the %1</source>
        <translation>%1を入れる</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>数字を入れる</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次の手順</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <translation>候補を消す</translation>
    </message>
    <message>
        <source>Rule them out</source>
        <translation>候補を消す</translation>
    </message>
    <message>
        <source>This digit comes from the solver, without a reason.</source>
        <translation>この数字はソルバーが求めたもので、理由の説明はありません。</translation>
    </message>
    <message>
        <source>In the solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>解では、%1に&lt;g&gt;%2&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>In one solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>解の1つでは、%1に&lt;g&gt;%2&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>A digit from the solver</source>
        <translation>ソルバーが求めた数字</translation>
    </message>
    <message>
        <source>Nonet can give you &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;の数字をお教えできます。</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>間違い</translation>
    </message>
    <message>
        <source>One of your entries is wrong.</source>
        <translation>入力した数字のうち、1つが間違っています。</translation>
    </message>
    <message numerus="yes">
        <source>%n of your entries are wrong. Let us start with the first that you made.</source>
        <translation>
            <numerusform>入力した数字のうち、%n個が間違っています。最初に入れたものから見ていきましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; is wrong.</source>
        <translation>&lt;r&gt;%2の%1&lt;/r&gt;が間違っています。</translation>
    </message>
    <message>
        <source>Why it is wrong</source>
        <translation>間違いの理由</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has its %2 in &lt;g&gt;%3&lt;/g&gt;, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;ではすでに&lt;g&gt;%3&lt;/g&gt;に%2があるので、もう1つは入れられません。</translation>
    </message>
    <message>
        <source>Its cage has %1 in &lt;g&gt;%2&lt;/g&gt;, and cannot have another.</source>
        <translation>同じケージの&lt;g&gt;%2&lt;/g&gt;にすでに%1があるので、もう1つは入れられません。</translation>
    </message>
    <message>
        <source>The %1 had already been ruled out of this cell.</source>
        <translation>%1は、このマスの候補からすでに除外されていました。</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>したがって、%1に&lt;r&gt;%2は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>It clashes with nothing yet, but the solver finds no way to finish the puzzle with it there.</source>
        <translation>今はまだ何とも重複していませんが、ソルバーで調べると、この数字のままでは最後まで解けません。</translation>
    </message>
    <message>
        <source>A mistake in your notes</source>
        <translation>メモの間違い</translation>
    </message>
    <message>
        <source>Why they are wrong</source>
        <translation>間違いの理由</translation>
    </message>
    <message>
        <source>The solver finds no way to finish the puzzle with &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>ソルバーで調べると、%2に&lt;r&gt;{or:%1}&lt;/r&gt;を入れたのでは最後まで解けません。</translation>
    </message>
    <message>
        <source>The digits around it already keep &lt;r&gt;%1&lt;/r&gt; out of %2.</source>
        <translation>周りの数字から、%2に&lt;r&gt;{and:%1}&lt;/r&gt;は入らないとわかります。</translation>
    </message>
    <message>
        <source>So there is no room for &lt;r&gt;%1&lt;/r&gt; in %2, and you noted nothing else.</source>
        <translation>つまり%2に&lt;r&gt;{and:%1}&lt;/r&gt;は入りませんが、メモにはほかの数字がありません。</translation>
    </message>
    <message>
        <source>Nothing rules out &lt;g&gt;%1&lt;/g&gt; there, so it belongs among the notes.</source>
        <translation>このマスから&lt;g&gt;%1&lt;/g&gt;を除外する理由はないので、メモに必要です。</translation>
    </message>
    <message>
        <source>Note the %1</source>
        <translation>%1をメモする</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>注目する場所</translation>
    </message>
    <message>
        <source>There is %1 in &lt;g&gt;%2&lt;/g&gt;, and %3 does not allow another here.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;に%1があり、%3によりここには同じ数字を入れられません。</translation>
    </message>
    <message>
        <source>Your entries are right, but the notes of one cell leave out its true digit.</source>
        <translation>入力した数字は合っていますが、1つのマスでメモから正解の数字が抜けています。</translation>
    </message>
    <message numerus="yes">
        <source>Your entries are right, but the notes of %n cells leave out their true digits.</source>
        <translation>
            <numerusform>入力した数字は合っていますが、%n個のマスでメモから正解の数字が抜けています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The notes in &lt;r&gt;%1&lt;/r&gt; leave out the digit that belongs there.</source>
        <translation>&lt;r&gt;{and:%1}&lt;/r&gt;のメモから、そこに入る数字が抜けています。</translation>
    </message>
    <message>
        <source>Nonet took your notes to list every digit that a cell can hold.</source>
        <translation>Nonetは、メモがマスの候補をすべて挙げているものとみなしました。</translation>
    </message>
    <message>
        <source>Nonet took your notes as reminders, which rule nothing out.</source>
        <translation>Nonetは、メモを何も除外しない覚え書きとみなしました。</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken to list every digit that a cell can hold.</source>
        <translation>設定どおり、メモはマスの候補をすべて挙げているものとみなします。</translation>
    </message>
    <message>
        <source>As you chose, your notes are taken as reminders, which rule nothing out.</source>
        <translation>設定どおり、メモは何も除外しない覚え書きとみなします。</translation>
    </message>
    <message>
        <source>The reasoning shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>推論をたどると、%1に&lt;g&gt;%2&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>The next digit</source>
        <translation>次の数字</translation>
    </message>
    <message numerus="yes">
        <source>The reasoning is very long: in full, it takes %n page(s).</source>
        <translation>
            <numerusform>この推論はとても長く、全部で%nページあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>次の数字までは長い道のり</translation>
    </message>
    <message>
        <source>You can have the digit without it.</source>
        <translation>推論を読まずに、数字だけ見ることもできます。</translation>
    </message>
    <message>
        <source>The first part is short enough to read: %1.</source>
        <translation>最初の部分（%1）は、無理なく読める長さです。</translation>
    </message>
    <message>
        <source>The first part is short enough to read.</source>
        <translation>最初の部分は、無理なく読める長さです。</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in %4.</source>
        <translation>%4の&lt;r&gt;%3&lt;/r&gt;が誤りである理由、全%2ステップ中の%1番目です。</translation>
    </message>
    <message>
        <source>Digits crossed out without colour were ruled out earlier.</source>
        <translation>色なしで消されている数字は、すでに除外したものです。</translation>
    </message>
    <message>
        <source>No solution came with the puzzle, so Nonet has no digit to give you.</source>
        <translation>この問題には解答が付いていないため、教えられる数字がありません。</translation>
    </message>
    <message>
        <source>No hint here</source>
        <translation>ここではヒントを出せません</translation>
    </message>
    <message>
        <source>This digit comes from the setter’s solution, without a reason.</source>
        <translation>この数字は作者の解答によるもので、理由の説明はありません。</translation>
    </message>
    <message>
        <source>A digit from the setter</source>
        <translation>作者の解答の数字</translation>
    </message>
    <message>
        <source>In the setter’s solution, %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>作者の解答では、%1は&lt;g&gt;%2&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>Something is wrong</source>
        <translation>どこかに間違いがあります</translation>
    </message>
    <message>
        <source>The rules that Nonet checks leave no way to finish the board with your entries and notes.</source>
        <translation>今の数字とメモでは、Nonetがチェックするルールを守って盤面を完成させることができません。</translation>
    </message>
    <message>
        <source>Without the setter’s solution, Nonet cannot tell which move is to blame.</source>
        <translation>作者の解答がないため、どの手が原因かはNonetにはわかりません。</translation>
    </message>
    <message numerus="yes">
        <source>That is not quick to see: the shortest reason takes %n pages.</source>
        <translation>
            <numerusform>これはすぐにはわかりません。最も短い説明でも%nページかかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It clashes with nothing that Nonet checks, but the setter’s solution has another digit there.</source>
        <translation>Nonetがチェックするルールには反しませんが、作者の解答ではそこに別の数字が入ります。</translation>
    </message>
    <message>
        <source>The setter’s solution does not have &lt;r&gt;%1&lt;/r&gt; in %2.</source>
        <translation>作者の解答では、%2は&lt;r&gt;%1&lt;/r&gt;ではありません。</translation>
    </message>
    <message>
        <source>The setter’s solution leaves out the cells that are still empty, so Nonet has no digit to give you.</source>
        <translation>作者の解答には残りの空きマスが含まれていないため、教えられる数字がありません。</translation>
    </message>
</context>
<context>
    <name>InnieWords</name>
    <message>
        <source>Outie</source>
        <translation>アウティー</translation>
    </message>
    <message>
        <source>Outies</source>
        <translation>複数のアウティー</translation>
    </message>
    <message>
        <source>Innie</source>
        <translation>イニー</translation>
    </message>
    <message>
        <source>Innies</source>
        <translation>複数のイニー</translation>
    </message>
    <message>
        <source>Add up the cages that cover &lt;g&gt;%1&lt;/g&gt;, and work out what sticks out.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;を覆うケージの合計を足して、はみ出す分を求めましょう。</translation>
    </message>
    <message>
        <source>Add up the cages that lie wholly inside &lt;g&gt;%1&lt;/g&gt;, and work out what is left over.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;に完全に収まるケージの合計を足して、残りの分を求めましょう。</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>したがって、このマスには&lt;g&gt;%1が入ります&lt;/g&gt;。</translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に足りない数字が、どこに入れられるか見てみましょう。</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>どちらも&lt;a&gt;%1&lt;/a&gt;にあります（{and:%2}）。</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, at %2.</source>
        <translation>どれも&lt;a&gt;%1&lt;/a&gt;にあります（{and:%2}）。</translation>
    </message>
    <message>
        <source>Pointing pair</source>
        <translation>ポインティングペア</translation>
    </message>
    <message>
        <source>Claiming pair</source>
        <translation>クレーミングペア</translation>
    </message>
    <message>
        <source>Pointing triple</source>
        <translation>ポインティングトリプル</translation>
    </message>
    <message>
        <source>Claiming triple</source>
        <translation>クレーミングトリプル</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;two cells&lt;/g&gt;.</source>
        <translation>%1には%2が必要ですが、入れられるのは&lt;g&gt;2マス&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;three cells&lt;/g&gt;.</source>
        <translation>%1には%2が必要ですが、入れられるのは&lt;g&gt;3マス&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only &lt;g&gt;a few cells&lt;/g&gt;.</source>
        <translation>%1には%2が必要ですが、入れられるのは&lt;g&gt;数マス&lt;/g&gt;だけです。</translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the row’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>いずれに入ってもそれがこの行の%1になるので、{and:%2}に&lt;r&gt;%3は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the column’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>いずれに入ってもそれがこの列の%1になるので、{and:%2}に&lt;r&gt;%3は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the box’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>いずれに入ってもそれがこのブロックの%1になるので、{and:%2}に&lt;r&gt;%3は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the diagonal’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>いずれに入ってもそれがこの対角線の%1になるので、{and:%2}に&lt;r&gt;%3は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whichever it is, that is the area’s %1, so %2 &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>
            <numerusform>いずれに入ってもそれがこの範囲の%1になるので、{and:%2}に&lt;r&gt;%3は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>They are %1, so one of those must be %2.</source>
        <translation>それは{and:%1}なので、そのいずれかに%2が入ります。</translation>
    </message>
    <message>
        <source>Whichever it is, no other cell of &lt;a&gt;%1&lt;/a&gt; &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>どこに入っても、&lt;a&gt;%1&lt;/a&gt;のほかのマスに&lt;r&gt;%2は入りません&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>A Sudoku game that explains. With no argument it resumes the last game.</source>
        <translation>解き方を説明するナンプレゲームです。引数がなければ、前回のゲームを再開します。</translation>
    </message>
    <message>
        <source>A file, a one-line puzzle or a link.</source>
        <translation>ファイル、1行形式の問題、またはリンク。</translation>
    </message>
    <message>
        <source>Name one file, puzzle or link.</source>
        <translation>ファイル、問題、リンクのどれか1つを指定してください。</translation>
    </message>
    <message>
        <source>Moves that could not be stored were saved in %1.</source>
        <translation>保存できなかった手は%1に退避しました。</translation>
    </message>
</context>
<context>
    <name>LayoutFault</name>
    <message>
        <source>The grid’s side is %1, and it must be from %2 to %3.</source>
        <translation>盤面の1辺が%1マスですが、%2～%3マスにする必要があります。</translation>
    </message>
    <message>
        <source>A grid of side %1 cannot be divided into boxes.</source>
        <translation>1辺が%1マスの盤面は、ブロックに分けられません。</translation>
    </message>
    <message>
        <source>The grids must overlap in whole boxes and hold at most %1 cells.</source>
        <translation>グリッドはブロック単位で重ね、全体を%1マス以内にする必要があります。</translation>
    </message>
    <message>
        <source>There must be as many regions as rows, and each cell must lie in one.</source>
        <translation>エリアの数は行の数と同じで、どのマスも1つのエリアに属する必要があります。</translation>
    </message>
    <message>
        <source>Region %1 does not have as many cells as a row.</source>
        <translation>エリア%1のマスの数が、1行のマスの数と違います。</translation>
    </message>
    <message>
        <source>Extra house %1 does not have as many different cells as a row.</source>
        <translation>追加の領域%1のマスの数（重複を除く）が、1行のマスの数と違います。</translation>
    </message>
    <message>
        <source>%1, clue %2</source>
        <extracomment>%1 is a rule&apos;s name, and %2 counts its clues.</extracomment>
        <translation>%1の制約%2</translation>
    </message>
    <message>
        <source>%2: a puzzle may have at most %1 clues, and fewer if they are long.</source>
        <translation>%2：1つの問題の制約は最大%1個で、長い制約があるとそれより少なくなります。</translation>
    </message>
    <message>
        <source>%1: it has no cells, or one outside the grid.</source>
        <translation>%1：マスがないか、盤面の外のマスがあります。</translation>
    </message>
    <message>
        <source>%1: its cells do not lie as this rule needs them to.</source>
        <translation>%1：マスの並びがこのルールに合いません。</translation>
    </message>
    <message>
        <source>%1: it names a cell twice.</source>
        <translation>%1：同じマスが2回指定されています。</translation>
    </message>
    <message>
        <source>%1: it has too few cells.</source>
        <translation>%1：マスが少なすぎます。</translation>
    </message>
    <message>
        <source>%1: it has too many cells for this rule on this grid.</source>
        <translation>%1：この盤面のこのルールには、マスが多すぎます。</translation>
    </message>
    <message>
        <source>%1: its numbers are missing, or are not ones that this rule takes.</source>
        <translation>%1：数値がないか、このルールでは使えない数値です。</translation>
    </message>
    <message>
        <source>%1: no digits could ever satisfy it.</source>
        <translation>%1：どの数字を入れても満たせません。</translation>
    </message>
    <message>
        <source>%1: it has no meaning on a board of this size or shape.</source>
        <translation>%1：この大きさや形の盤面では意味を持ちません。</translation>
    </message>
    <message>
        <source>The drawings, the fog or the solution do not fit the grid, or there are more than %L1 drawings or %L2 points.</source>
        <translation>図形、霧、または解答が盤面に合っていないか、図形が%L1個、または点が%L2個を超えています。</translation>
    </message>
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage’s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>ケージのマスをドラッグするか、Shift+矢印キーで選びます。合計を入力して、Enterを押してください。</translation>
    </message>
    <message>
        <source>Drag over a region’s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>エリアのマスをドラッグするか、Shift+矢印キーで選び、Enterを押してください。</translation>
    </message>
    <message>
        <source>Regions: %1 of %2</source>
        <translation>エリア：%1/%2</translation>
    </message>
    <message>
        <source>Make cage</source>
        <translation>ケージを作成</translation>
    </message>
    <message>
        <source>Make region</source>
        <translation>エリアを作成</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>A region has %1 cells, and this one has %2.</source>
        <translation>エリアは%1マスですが、これは%2マスです。</translation>
    </message>
    <message>
        <source>A cage has at most %1 cells, and this one has %2.</source>
        <translation>ケージは最大%1マスですが、これは%2マスです。</translation>
    </message>
    <message>
        <source>The cells must touch side by side.</source>
        <translation>マスは辺でつながっている必要があります。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another region. Remove that one first.</source>
        <translation>%1行%2列は別のエリアに含まれています。先にそのエリアを削除してください。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is in another cage. Remove that one first.</source>
        <translation>%1行%2列は別のケージに含まれています。先にそのケージを削除してください。</translation>
    </message>
    <message numerus="yes">
        <source>A cage of %n cell(s) cannot add up to %1.</source>
        <translation>
            <numerusform>%nマスのケージで合計%1は作れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grids that overlap keep their boxes.</source>
        <translation>グリッドが重なる盤面では、ブロックを変更できません。</translation>
    </message>
    <message>
        <source>With these regions, one of the puzzle’s clues could never be kept.</source>
        <translation>このエリアでは、問題の制約の1つを満たせなくなります。</translation>
    </message>
    <message>
        <source>It goes between %1 and %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>%1と%2の間に置きます。</translation>
    </message>
    <message>
        <source>It looks from %1 to %2.</source>
        <extracomment>%1 and %2 are cells, such as r1c2.</extracomment>
        <translation>%1から%2へ向かう制約です。</translation>
    </message>
    <message>
        <source>Click where the copy of its first cell goes, or move there and press Enter.</source>
        <translation>最初のマスのコピー先をクリックするか、そこへ移動してEnterを押してください。</translation>
    </message>
    <message>
        <source>For another number than the usual one, type it first.</source>
        <translation>通常と違う数にするには、先にその数を入力します。</translation>
    </message>
    <message>
        <source>Choose a cell, type its digits, and press Enter.</source>
        <translation>マスを選んで数字を入力し、Enterを押してください。</translation>
    </message>
    <message>
        <source>Click a cell, or press Enter on it. A second time removes it.</source>
        <translation>マスをクリックするか、そのマスでEnterを押してください。もう一度行うと消えます。</translation>
    </message>
    <message>
        <source>Click an edge or drag across it, or turn to it with Space and press Enter.</source>
        <translation>辺をクリックするか、辺をまたいでドラッグします。Spaceで辺を選んでEnterを押すこともできます。</translation>
    </message>
    <message>
        <source>Click a corner, or turn to it with Space. Type its digits, and press Enter.</source>
        <translation>角をクリックするか、Spaceで選びます。数字を入力して、Enterを押してください。</translation>
    </message>
    <message>
        <source>Drag along the line from its start. Or hold Shift with the arrows, or press Space on each cell, and then Enter.</source>
        <translation>線を始点からドラッグします。Shift+矢印キーか、各マスでSpaceを押して選び、Enterを押すこともできます。</translation>
    </message>
    <message>
        <source>Click beside the board, or go to a cell on its rim. Space turns the clue. Type its number, and press Enter.</source>
        <translation>盤面の外側をクリックするか、端のマスへ移動します。Spaceで向きが変わります。数を入力して、Enterを押してください。</translation>
    </message>
    <message>
        <source>Drag over the cells, or press Space on each, and press Enter.</source>
        <translation>マスをドラッグするか、各マスでSpaceを押して選び、Enterを押してください。</translation>
    </message>
    <message>
        <source>Drop this rule</source>
        <translation>ルールを外す</translation>
    </message>
    <message>
        <source>Add this rule</source>
        <translation>ルールを追加</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>Add cells elsewhere</source>
        <translation>離れたマスを追加</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>向きを変える</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Row %1, column %2 does not touch the cell before it on the line.</source>
        <translation>%1行%2列は、線の1つ前のマスと接していません。</translation>
    </message>
    <message>
        <source>The copy must lie on the board, and clear of the first area.</source>
        <translation>コピーは盤面の中で、元の領域と重ならない位置に置いてください。</translation>
    </message>
    <message>
        <source>The puzzle has as many clues as Nonet can take.</source>
        <translation>制約の数が、Nonetで扱える上限に達しています。</translation>
    </message>
    <message>
        <source>This clue has no place here.</source>
        <translation>この制約はここには置けません。</translation>
    </message>
    <message>
        <source>This clue may not come to a cell twice.</source>
        <translation>この制約は同じマスを2回通れません。</translation>
    </message>
    <message>
        <source>This clue needs more cells.</source>
        <translation>この制約には、もっとマスが必要です。</translation>
    </message>
    <message>
        <source>This clue has too many cells for this board.</source>
        <translation>この盤面では、この制約のマスが多すぎます。</translation>
    </message>
    <message>
        <source>Type this clue’s number or digits first.</source>
        <translation>先にこの制約の値か数字を入力してください。</translation>
    </message>
    <message>
        <source>This rule does not take what you typed.</source>
        <translation>入力した内容は、このルールでは使えません。</translation>
    </message>
    <message>
        <source>No digits could ever keep this clue.</source>
        <translation>どの数字を入れても、この制約は満たせません。</translation>
    </message>
    <message>
        <source>This rule has no meaning on a board of this size or shape.</source>
        <translation>このサイズや形の盤面では、このルールは成り立ちません。</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;と、そこに大部分が重なるエリアを見比べましょう。</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>入れられるのは&lt;g&gt;{and:%1}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>したがって、このマスには&lt;g&gt;%1が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;には、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;には、それぞれすべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>So does &lt;v&gt;%1&lt;/v&gt;.</source>
        <translation>&lt;v&gt;%1&lt;/v&gt;も同じです。</translation>
    </message>
    <message>
        <source>So do &lt;v&gt;just as many regions&lt;/v&gt;: %1.</source>
        <translation>&lt;v&gt;同じ数のエリア&lt;/v&gt;（{and:%1}）も同様です。</translation>
    </message>
    <message>
        <source>The two areas therefore hold the same digits, equally often.</source>
        <translation>したがって、2つの範囲には同じ数字が同じ個数ずつ入ります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;Most cells&lt;/g&gt; are in both areas. One has only &lt;b&gt;%1&lt;/b&gt; to itself, and the other only &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>&lt;g&gt;ほとんどのマス&lt;/g&gt;は両方の範囲に含まれます。一方だけにあるのは&lt;b&gt;{and:%1}&lt;/b&gt;、もう一方だけにあるのは&lt;a&gt;{and:%2}&lt;/a&gt;です。</translation>
    </message>
    <message>
        <source>To keep the areas equal, &lt;b&gt;the first leftover&lt;/b&gt; must hold the same digits as &lt;a&gt;the second&lt;/a&gt;.</source>
        <translation>2つの範囲が等しくなるには、&lt;b&gt;1つ目の残り&lt;/b&gt;に&lt;a&gt;2つ目の残り&lt;/a&gt;と同じ数字が入る必要があります。</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first leftover&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>&lt;b&gt;1つ目の残り&lt;/b&gt;には{and:%1}がなく、入れることもできないので、&lt;a&gt;2つ目の残り&lt;/a&gt;のどのマスにも入りません。</translation>
    </message>
    <message>
        <source>The first leftover has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>1つ目の残りには&lt;b&gt;%2に%1&lt;/b&gt;があるので、2つ目にも%1が必要です。</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>The idea</source>
        <translation>考え方</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Add fish, wings and other patterns to what the clues give.</source>
        <translation>制約からわかることに、フィッシュやウィングなどの形を加えます。</translation>
    </message>
    <message>
        <source>Follow chains of consequences from clue to clue.</source>
        <translation>制約から制約へ、推論の連鎖をたどります。</translation>
    </message>
    <message>
        <source>Add up the cells that cages leave over, and find pairs.</source>
        <translation>ケージから余るマスを合計し、二国同盟を見つけます。</translation>
    </message>
    <message>
        <source>Follow one line at a time, from the digits on it.</source>
        <translation>線上の数字を手がかりに、線を1本ずつたどります。</translation>
    </message>
    <message>
        <source>Work out the ways to fill a line, and the digits it needs.</source>
        <translation>線の埋め方と、必須の数字を調べます。</translation>
    </message>
    <message>
        <source>Weigh lines against each other, and find pairs and triples.</source>
        <translation>線どうしを見比べ、二国同盟や三国同盟を見つけます。</translation>
    </message>
    <message>
        <source>Ask how low and how high one sum lets its digits go.</source>
        <translation>1つの合計から、数字の下限と上限を考えます。</translation>
    </message>
    <message>
        <source>List the ways to make a sum, and the digits it needs.</source>
        <translation>合計の作り方と、必須の数字を書き出します。</translation>
    </message>
    <message>
        <source>Weigh sums against each other, and against a box’s total.</source>
        <translation>合計どうしや、ブロックの合計と見比べます。</translation>
    </message>
    <message>
        <source>Use what one mark says of the cells that it touches.</source>
        <translation>1つの印から、接するマスについてわかることを使います。</translation>
    </message>
    <message>
        <source>Work out the ways to fill a mark, and the digits it needs.</source>
        <translation>印の周りの埋め方と、必須の数字を調べます。</translation>
    </message>
    <message>
        <source>Weigh marks against each other, and find pairs and triples.</source>
        <translation>印どうしを見比べ、二国同盟や三国同盟を見つけます。</translation>
    </message>
    <message>
        <source>Use what one outside number says of its cells.</source>
        <translation>盤面の外の1つの数から、マスについてわかることを使います。</translation>
    </message>
    <message>
        <source>Work out the ways to meet a number, and what they share.</source>
        <translation>外の数を満たす埋め方と、その共通点を調べます。</translation>
    </message>
    <message>
        <source>Weigh numbers against each other, and find pairs and triples.</source>
        <translation>外の数どうしを見比べ、二国同盟や三国同盟を見つけます。</translation>
    </message>
    <message>
        <source>Find a digit’s only place in a box, with the rule’s help.</source>
        <translation>ルールを使い、ブロックで数字が入る唯一の場所を見つけます。</translation>
    </message>
    <message>
        <source>Use the rule to find a digit’s only place, or a cell’s only digit.</source>
        <translation>ルールを使い、数字の唯一の場所やマスの唯一の数字を見つけます。</translation>
    </message>
    <message>
        <source>See where a digit would leave a cell or a box with nothing.</source>
        <translation>入れるとマスやブロックが行き詰まる数字を見つけます。</translation>
    </message>
    <message>
        <source>Find pairs and triples, also those that the rule makes.</source>
        <translation>ルールから生じるものも含め、二国同盟や三国同盟を見つけます。</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the rule gives.</source>
        <translation>ルールからわかることに、フィッシュやウィングなどの形を加えます。</translation>
    </message>
    <message>
        <source>Get used to cages: enough is given that no sum is needed.</source>
        <translation>ケージに慣れましょう。初期数字が多いので、合計を使わずに解けます。</translation>
    </message>
    <message>
        <source>Use cages whose sums can be made in only a few ways.</source>
        <translation>合計の作り方が数通りしかないケージを使います。</translation>
    </message>
    <message>
        <source>Add up the cages of a box, and find digits that a cage needs.</source>
        <translation>ブロック内のケージを合計したり、ケージに必須の数字を見つけたりします。</translation>
    </message>
    <message>
        <source>Add fish, wings and other patterns to what the cages give.</source>
        <translation>ケージからわかることに、フィッシュやウィングなどの形を加えます。</translation>
    </message>
    <message>
        <source>Follow chains of consequences from cage to cage.</source>
        <translation>ケージからケージへ、推論の連鎖をたどります。</translation>
    </message>
</context>
<context>
    <name>LibraryWords</name>
    <message>
        <source>Ungraded</source>
        <extracomment>In place of the level of a puzzle that has none.</extracomment>
        <translation>レベルなし</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date, in the letters of QDate::toString.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
</context>
<context>
    <name>LinkWalker</name>
    <message>
        <source>Suppose %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>{and:%1}に&lt;g&gt;{or:%2}が入る&lt;/g&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Suppose %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>{and:%1}に&lt;b&gt;{and:%2}は入らない&lt;/b&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Suppose one of these cells &lt;g&gt;is %2&lt;/g&gt;: %1.</source>
        <translation>{and:%1}のいずれかに&lt;g&gt;{or:%2}が入る&lt;/g&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Suppose there is &lt;b&gt;no %2&lt;/b&gt; at %1.</source>
        <translation>{and:%1}のいずれにも&lt;b&gt;{and:%2}は入らない&lt;/b&gt;と仮定します。</translation>
    </message>
    <message>
        <source>That leads to a dead end: &lt;r&gt;no digit is left&lt;/r&gt; for %1.</source>
        <translation>すると、{and:%1}に&lt;r&gt;入る数字がなくなり&lt;/r&gt;、行き詰まります。</translation>
    </message>
    <message>
        <source>That leads to a dead end: %1 has &lt;r&gt;no place left&lt;/r&gt; for %2.</source>
        <translation>すると、%1で%2の&lt;r&gt;入る場所がなくなり&lt;/r&gt;、行き詰まります。</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>{and:%1}は&lt;g&gt;{or:%2}&lt;/g&gt;になったので、&lt;b&gt;{and:%3}は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>&lt;b&gt;{and:%1}には入らない&lt;/b&gt;ので、&lt;g&gt;{and:%2}に入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>It is &lt;b&gt;not at %1&lt;/b&gt;, so it &lt;g&gt;must be in one of the others&lt;/g&gt;: %2.</source>
        <translation>&lt;b&gt;{and:%1}には入らない&lt;/b&gt;ので、&lt;g&gt;残る{and:%2}のいずれかに入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>There is then no way for &lt;a&gt;%1&lt;/a&gt; to make its sum with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>すると、{and:%2}に{or:%3}を入れたのでは&lt;a&gt;%1&lt;/a&gt;を完成できません。したがって、このマスに&lt;b&gt;{and:%3}は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, and it &lt;g&gt;must be at %2&lt;/g&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;に残っている組み合わせはどれも%3を使い、それは&lt;g&gt;{and:%2}に入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Every way left for &lt;a&gt;%1&lt;/a&gt; to make its sum uses %3, so it &lt;g&gt;must be in one of these cells&lt;/g&gt;: %2.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;に残っている組み合わせはどれも%3を使うので、&lt;g&gt;{and:%2}のいずれかに入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages over them make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the cells that stick out: %5.</source>
        <translation>{and:%1}の数字の合計は%2で、そこを覆うケージの合計は%3です。はみ出している{and:%5}の分は&lt;a&gt;%4&lt;/a&gt;になります。</translation>
    </message>
    <message>
        <source>The digits of %1 make %2, and the cages wholly inside make %3. That leaves &lt;a&gt;%4&lt;/a&gt; for the other cells: %5.</source>
        <translation>{and:%1}の数字の合計は%2で、そこに完全に収まるケージの合計は%3です。残る{and:%5}の分は&lt;a&gt;%4&lt;/a&gt;になります。</translation>
    </message>
    <message>
        <source>There is then no way to make %1 with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>すると、{and:%2}に{or:%3}を入れたのでは合計%1を作れません。したがって、このマスに&lt;b&gt;{and:%3}は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>In reading order, the cells in the sum can now be: %1.</source>
        <translation>合計に関わるマスの現在の候補は、左上から順に「%1」です。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>」「</translation>
    </message>
    <message>
        <source>But %1 can only be %2, and each of those is now ruled out. The cell has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>ところが、{and:%1}の候補は{and:%2}だけで、すべて除外されました。このマスには&lt;r&gt;入る数字がありません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>But %1 needs %2, and it fits only at %3. Each of those is now ruled out, so there is &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>ところが、%1には%2が必要で、入れられるのは{and:%3}だけです。そのすべてが除外されたので、&lt;r&gt;入る場所がありません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 can now only be %2.</source>
        <translation>%1の候補は{and:%2}だけになります。</translation>
    </message>
    <message>
        <source>In reading order, the other cells of %1 can now be: %2.</source>
        <translation>%1のほかのマスの候補は、左上から順に%2です。</translation>
    </message>
    <message>
        <source>There is then no way to satisfy &lt;a&gt;%1&lt;/a&gt; with %3 at %2. So that cell is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;.</extracomment>
        <translation>すると、%2が%3では&lt;a&gt;%1&lt;/a&gt;を満たせません。よってそのマスに&lt;b&gt;%3は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 is now taken by &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>これで{and:%1}は&lt;g&gt;{or:%2}&lt;/g&gt;で埋まりました。</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 &lt;b&gt;blocks %4&lt;/b&gt; through %3.</source>
        <translation>{and:%2}の&lt;g&gt;%1&lt;/g&gt;が、{or:%3}を通じて&lt;b&gt;{and:%4}を妨げます&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;, which &lt;b&gt;blocks %3&lt;/b&gt;.</source>
        <translation>これで&lt;g&gt;%1の%2&lt;/g&gt;が決まり、&lt;b&gt;{and:%3}を妨げます&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 now has &lt;g&gt;its %2&lt;/g&gt;.</source>
        <translation>これで&lt;g&gt;%1の%2&lt;/g&gt;が決まりました。</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3, which &lt;b&gt;blocks %4&lt;/b&gt;.</source>
        <translation>&lt;g&gt;%1の%2&lt;/g&gt;は{and:%3}にあり、&lt;b&gt;{and:%4}を妨げます&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 has &lt;g&gt;its %2&lt;/g&gt; at %3.</source>
        <translation>&lt;g&gt;%1の%2&lt;/g&gt;は{and:%3}にあります。</translation>
    </message>
    <message>
        <source>%1 can only be %2, so it &lt;g&gt;must be %3&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は{and:%2}だけなので、&lt;g&gt;{or:%3}が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>%1 can only be %2. As it is &lt;b&gt;not %3&lt;/b&gt;, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は{and:%2}だけです。&lt;b&gt;{and:%3}は入らない&lt;/b&gt;ので、&lt;g&gt;{or:%4}が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>%1 has room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>%1で&lt;g&gt;%2を入れられるのは{and:%3}だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>%1 has only %3 places for %2.</source>
        <translation>%1で%2を入れられるのは%3マスだけです。</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>すると%1で%2の入る場所は1つだけになるので、&lt;g&gt;%3は%2です&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>That leaves %1 room for &lt;g&gt;%2 only at %3&lt;/g&gt;.</source>
        <translation>すると、%1で&lt;g&gt;%2を入れられるのは{and:%3}だけ&lt;/g&gt;になります。</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fits only at %2.</source>
        <translation>つまり&lt;g&gt;%1&lt;/g&gt;も使い、それを入れられるのは{and:%2}だけです。</translation>
    </message>
    <message>
        <source>So it has &lt;g&gt;%1&lt;/g&gt;, which fit only at %2.</source>
        <translation>つまり&lt;g&gt;{and:%1}&lt;/g&gt;も使い、それらを入れられるのは{and:%2}だけです。</translation>
    </message>
    <message>
        <source>But %1 can only be %2, so it has &lt;r&gt;no digit left&lt;/r&gt;.</source>
        <translation>ところが、{and:%1}の候補は{and:%2}だけなので、&lt;r&gt;入る数字がなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>But %1 needs %2, and now has &lt;r&gt;no place left&lt;/r&gt; for it.</source>
        <translation>ところが、%1には%2が必要なのに、もう&lt;r&gt;入る場所がありません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The next steps show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>この先の手順で、このとき{and:%1}に&lt;b&gt;{and:%2}は入らない&lt;/b&gt;とわかります。</translation>
    </message>
    <message>
        <source>The next steps show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>この先の手順で、このとき{and:%1}に&lt;g&gt;{or:%2}が入る&lt;/g&gt;とわかります。</translation>
    </message>
    <message>
        <source>The next steps show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>この先の手順で、このとき{and:%1}のいずれかに&lt;g&gt;{or:%2}&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>%1 are now taken by &lt;g&gt;other digits&lt;/g&gt;.</source>
        <translation>{and:%1}は、すでに&lt;g&gt;ほかの数字&lt;/g&gt;で埋まっています。</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; that are now in %2 &lt;b&gt;block %3&lt;/b&gt;.</source>
        <translation>{and:%2}に入った&lt;g&gt;%1&lt;/g&gt;が、&lt;b&gt;{and:%3}を妨げます&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>We also know that there is &lt;b&gt;no %1 at %2&lt;/b&gt;.</source>
        <translation>&lt;b&gt;{and:%2}に{and:%1}は入らない&lt;/b&gt;こともわかっています。</translation>
    </message>
    <message>
        <source>%1 can only be %2, so without the &lt;b&gt;%3&lt;/b&gt; it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>%1の候補は{and:%2}だけなので、&lt;b&gt;{and:%3}&lt;/b&gt;がなければ&lt;g&gt;%4になります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Left with &lt;b&gt;no %1&lt;/b&gt;, %2 is down to %3 digits for its %3 cells, and needs every one.</source>
        <translation>&lt;b&gt;{and:%1}を失う&lt;/b&gt;と、%2は%3マスに対して数字が%3個になり、そのすべてを使います。</translation>
    </message>
    <message>
        <source>It shares %1 with %2, so one colour may hide the other there.</source>
        <translation>{and:%1}を%2と共有しているので、そこでは一方の色がもう一方を隠すことがあります。</translation>
    </message>
    <message>
        <source>&lt;v&gt;no %1&lt;/v&gt; at %2</source>
        <translation>{and:%2}に&lt;v&gt;{and:%1}は入らない&lt;/v&gt;</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; at %2</source>
        <translation>%2に&lt;v&gt;%1&lt;/v&gt;が入る</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; somewhere in %2</source>
        <translation>{and:%2}のどこかに&lt;v&gt;%1&lt;/v&gt;が入る</translation>
    </message>
    <message>
        <source>Still supposing %1.</source>
        <translation>引き続き、%1と仮定しています。</translation>
    </message>
    <message>
        <source>Still supposing %1, and within that %2.</source>
        <translation>引き続き、%1と仮定し、その中でさらに%2と仮定しています。</translation>
    </message>
    <message>
        <source>Still supposing %1 digits, the latest being %2.</source>
        <translation>引き続き%1個の数字を仮定していて、最後の仮定は「%2」です。</translation>
    </message>
    <message>
        <source>That dead end came from trying %1 at %2. Rub it out, with all that followed from it. While the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>行き詰まったのは、{and:%2}に%1を入れてみたからです。その数字と、そこから決まったものをすべて消します。その前の仮定のもとでは、このマスに&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
    </message>
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>どちらの場合も、&lt;g&gt;%1&lt;/g&gt;は%2か%3に入ります。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{and:%1}の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>どちらのグループも、2つの数字を両方は譲れません。つまり一方に%1、もう一方に%2が入り、どちらも残りの数字をすべて使います。</translation>
    </message>
    <message>
        <source>%1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1には&lt;g&gt;%2&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>It can only be at %1.</source>
        <translation>入れられるのは{and:%1}だけです。</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;から、候補が2つのマスをたどってみましょう。</translation>
    </message>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for %2 cells that have only %3 digits between them. What if they lost one of those?</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で、候補が合わせて%3種類しかない%2マスを探しましょう。その1つが使えなくなると、どうなるでしょうか？</translation>
    </message>
    <message>
        <source>First suppose that %1 is &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>まず、%1に&lt;b&gt;%2は入らない&lt;/b&gt;と仮定します。</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. First suppose that it has &lt;b&gt;none&lt;/b&gt;.</source>
        <translation>%1には、%2が入るか入らないかのどちらかです。まず、&lt;b&gt;入らない&lt;/b&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;is %2&lt;/g&gt;.</source>
        <translation>次に、%1に&lt;g&gt;%2が入る&lt;/g&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt;, which fits only at %3.</source>
        <translation>次に、%1に&lt;g&gt;%2が入る&lt;/g&gt;と仮定すると、入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>The next steps show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>この先の手順で、このとき%1に&lt;g&gt;{and:%2}&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%2&lt;/g&gt; can only be %1. See what each would take from the cells of its row, column and box.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;に、候補が{and:%1}だけのマスがあります。それぞれの数字が、同じ行・列・ブロックのマスから何を奪うか調べましょう。</translation>
    </message>
    <message>
        <source>%1 has just one digit to spare.</source>
        <translation>%1は、数字が1つだけ余っています。</translation>
    </message>
    <message>
        <source>We will see that %1 or %2 must hold &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>%1か%2に必ず&lt;g&gt;%3&lt;/g&gt;が入ることを、これから確かめます。</translation>
    </message>
    <message>
        <source>Try them in turn. We will see that each forces &lt;g&gt;%1&lt;/g&gt; somewhere.</source>
        <translation>順に試して、どれを選んでもどこかに&lt;g&gt;%1&lt;/g&gt;が入ることを確かめます。</translation>
    </message>
    <message>
        <source>Whatever %1 is, it forces &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}が何であっても、&lt;g&gt;%2&lt;/g&gt;が必ず入ります。</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>%3と%4の&lt;g&gt;%1&lt;/g&gt;の入る場所は{or:%2}を通じて互いを妨げるので、%1を使えるのは片方だけです。</translation>
    </message>
    <message>
        <source>Only one of %3 and %4 can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>%3と%4の&lt;g&gt;%1&lt;/g&gt;の入る場所は{or:%2}を共有しているので、%1を使えるのは片方だけです。</translation>
    </message>
    <message>
        <source>%1 or %2 holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>%1か%2に&lt;g&gt;%3&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>It is in one of these cells: %1.</source>
        <translation>入るのは、{and:%1}のいずれかです。</translation>
    </message>
</context>
<context>
    <name>LockedCellWords</name>
    <message>
        <source>Count how many of &lt;g&gt;these cells&lt;/g&gt; each digit can fill, given that a row, column or box holds it only once.</source>
        <translation>1つの行・列・ブロックに同じ数字は1回しか入らないことから、各数字が&lt;g&gt;これらのマス&lt;/g&gt;をいくつ埋められるか数えます。</translation>
    </message>
    <message>
        <source>Together the digits can fill at most %1 = %2 cells, and &lt;g&gt;all %2&lt;/g&gt; must be filled.</source>
        <translation>すべての数字を合わせても、埋められるのは多くても%1 = %2マスで、&lt;g&gt;%2マスすべて&lt;/g&gt;を埋める必要があります。</translation>
    </message>
    <message>
        <source>So every digit must reach its limit. Each row, column and box that was counted for a digit must have that digit in &lt;g&gt;these cells&lt;/g&gt;.</source>
        <translation>したがって、どの数字も上限まで使われます。ある数字のために数えた行・列・ブロックでは、その数字は必ず&lt;g&gt;これらのマス&lt;/g&gt;に入ります。</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most one.</source>
        <translation>&lt;g&gt;これらのマス&lt;/g&gt;で%1が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけなので、埋められるのは多くても1マスです。</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most one.</source>
        <translation>&lt;g&gt;これらのマス&lt;/g&gt;で{and:%1}が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけなので、埋められるのはそれぞれ多くても1マスです。</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, the %1 fits only in &lt;a&gt;%2&lt;/a&gt;, so it fills at most %3.</source>
        <translation>&lt;g&gt;これらのマス&lt;/g&gt;で%1が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけなので、埋められるのは多くても%3マスです。</translation>
    </message>
    <message>
        <source>In &lt;g&gt;these cells&lt;/g&gt;, %1 fit only in &lt;a&gt;%2&lt;/a&gt;, so each fills at most %3.</source>
        <translation>&lt;g&gt;これらのマス&lt;/g&gt;で{and:%1}が入るのは&lt;a&gt;{and:%2}&lt;/a&gt;だけなので、埋められるのはそれぞれ多くても%3マスです。</translation>
    </message>
    <message>
        <source>We will see that there are only just enough digits to fill them.</source>
        <translation>これらのマスを埋める数字がぎりぎりしかないことを、これから確かめます。</translation>
    </message>
    <message>
        <source>None of the cells can be %1.</source>
        <translation>どのマスにも{and:%1}は入りません。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs its %2 in &lt;g&gt;these cells&lt;/g&gt;, which &lt;r&gt;rules out %3&lt;/r&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;の{and:%2}は&lt;g&gt;これらのマス&lt;/g&gt;に入るので、&lt;r&gt;{and:%3}には入りません&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>MedusaWords</name>
    <message>
        <source>Start from the %1 in &lt;g&gt;%2&lt;/g&gt;. Follow every either-or: a digit with two places left, or a cell with two digits left.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;の%1から始めます。入る場所が2つの数字や、候補が2つのマスなど、二択になっている所をすべてたどりましょう。</translation>
    </message>
    <message>
        <source>Where a digit has just two places left, or a cell just two digits, exactly one of the two is right.</source>
        <translation>数字の入る場所が2つだけの所や、候補が2つだけのマスでは、片方だけが正解です。</translation>
    </message>
    <message>
        <source>Put the two of each such pair on opposite sides, starting with the %1 at %2 on %3.</source>
        <translation>まず%2の%1を%3とし、このようなペアの2つを別々の組に分けていきます。</translation>
    </message>
    <message>
        <source>Every pair has one right and one wrong, so one side is all right and the other all wrong.</source>
        <translation>どのペアも片方が正解で片方が誤りなので、一方の組はすべて正解、もう一方はすべて誤りです。</translation>
    </message>
    <message>
        <source>But %1 would put both %2 at %3.</source>
        <translation>ところが、%1が正解だと、%3に{and:%2}の両方が入ってしまいます。</translation>
    </message>
    <message>
        <source>But %1 would put %2 in two cells, %3, which must differ because of %4.</source>
        <translation>ところが、%1が正解だと、%4により違う数字になるはずの{and:%3}の2マスに、どちらも%2が入ってしまいます。</translation>
    </message>
    <message>
        <source>%1 can only be %2. Suppose that %3 is right.</source>
        <translation>%1の候補は{and:%2}だけです。%3が正解だと仮定します。</translation>
    </message>
    <message>
        <source>Its %1 at %2 blocks that cell through %3.</source>
        <translation>その組にある%2の%1が、{or:%3}を通じてこのマスを妨げます。</translation>
    </message>
    <message>
        <source>That leaves the cell with no digit at all.</source>
        <translation>すると、このマスに入る数字がなくなります。</translation>
    </message>
    <message>
        <source>So %1 is the wrong one, and all of it goes.</source>
        <translation>したがって%1が誤りで、その候補はすべて除外できます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 is either %2, or blocked through %4 by the %3 at %6. Either way it &lt;r&gt;cannot be %5&lt;/r&gt;.</source>
        <translation>つまり、%1は%2になるか、{or:%4}を通じて%6の%3に妨げられるかのどちらかです。どちらの場合も&lt;r&gt;%5は入りません&lt;/r&gt;。</translation>
    </message>
</context>
<context>
    <name>MslsWords</name>
    <message>
        <source>Find columns that cross &lt;g&gt;%1&lt;/g&gt; almost only at empty cells, and count the digits that can go in those cells.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;とほぼ空きマスだけで交わる列を見つけ、そのマスに入れられる数字を数えましょう。</translation>
    </message>
    <message>
        <source>Take the &lt;g&gt;%1 empty cells&lt;/g&gt; in which %2 cross %3.</source>
        <translation>{and:%2}が{and:%3}と交わる&lt;g&gt;%1個の空きマス&lt;/g&gt;に注目します。</translation>
    </message>
</context>
<context>
    <name>MultiColourWords</name>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one. Then find a second such trail that clashes with it.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;から、%1の入る場所が2つだけの行・列・ブロックをすべてたどってみましょう。次に、それとぶつかる2つ目のつながりを探します。</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Put the two on opposite sides, starting with %2 on %3.</source>
        <translation>%1の入る場所が2つだけの所では、片方だけが正解です。まず%2を%3とし、2つを別々の組に分けていきます。</translation>
    </message>
    <message>
        <source>Now sort a second set of such pairs in the same way, starting with %1 on %2.</source>
        <translation>次に%1を%2とし、このようなペアの2つ目のまとまりも同じように分けます。</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %5 are either in all the cells of %1, or in all those of %2. The same goes for %3 and %4.</source>
        <translation>どのペアも、片方が正解で片方が誤りです。つまり%5は、%1の全マスか、%2の全マスに入ります。%3と%4も同じです。</translation>
    </message>
    <message>
        <source>But %5 on %1 and %6 on %2 must differ, because of %4. Those two sides cannot both have the %3.</source>
        <translation>ところが、%1の%5と%2の%6は、{or:%4}により違う数字になります。この2つの組の両方に%3が入ることはありません。</translation>
    </message>
    <message>
        <source>So %1 or %2 has the %3. That puts %4 at %5 or at %6.</source>
        <translation>したがって、%1か%2に%3が入ります。つまり、%4は%5か%6に入ります。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>an %1</source>
        <comment>a digit</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>a %1</source>
        <comment>a digit</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1か%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1; and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>row %1, columns %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>row %2, column %1</source>
        <translation>%2行%1列</translation>
    </message>
    <message>
        <source>rows %2 of column %1</source>
        <translation>%2行%1列</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>第%1エリア</translation>
    </message>
    <message>
        <source>the region that starts at %1</source>
        <translation>%1を含むエリア</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>右下がりの対角線</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>右上がりの対角線</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>%1のケージ</translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>合計%1のケージ</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <translation>%2にある合計%1のケージ</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>左上ブロック</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>上段中央ブロック</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>右上ブロック</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>中段左ブロック</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>中央ブロック</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>中段右ブロック</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>左下ブロック</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>下段中央ブロック</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>右下ブロック</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>第%1ブロック</translation>
    </message>
    <message>
        <source>the box at rows %1–%2, columns %3–%4</source>
        <translation>%1～%2行%3～%4列のブロック</translation>
    </message>
    <message>
        <source>the top left window</source>
        <translation>左上ウィンドウ</translation>
    </message>
    <message>
        <source>the top middle window</source>
        <translation>上段中央ウィンドウ</translation>
    </message>
    <message>
        <source>the top right window</source>
        <translation>右上ウィンドウ</translation>
    </message>
    <message>
        <source>the middle left window</source>
        <translation>中段左ウィンドウ</translation>
    </message>
    <message>
        <source>the centre window</source>
        <translation>中央ウィンドウ</translation>
    </message>
    <message>
        <source>the middle right window</source>
        <translation>中段右ウィンドウ</translation>
    </message>
    <message>
        <source>the bottom left window</source>
        <translation>左下ウィンドウ</translation>
    </message>
    <message>
        <source>the bottom middle window</source>
        <translation>下段中央ウィンドウ</translation>
    </message>
    <message>
        <source>the bottom right window</source>
        <translation>右下ウィンドウ</translation>
    </message>
    <message>
        <source>shaded area %1</source>
        <translation>第%1網掛け領域</translation>
    </message>
    <message>
        <source>window %1</source>
        <translation>第%1ウィンドウ</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <translation>左上グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the top grid</source>
        <translation>上グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>右上グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the left grid</source>
        <translation>左グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the centre grid</source>
        <translation>中央グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the right grid</source>
        <translation>右グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>左下グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the bottom grid</source>
        <translation>下グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>右下グリッドの%1</translation>
    </message>
    <message>
        <source>%1 of grid %2</source>
        <translation>第%2グリッドの%1</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %1 in %2, so %3 &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>
            <numerusform>それが%2の{and:%1}になるので、{and:%3}に&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shares %2 with one and %3 with the other, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{and:%1}は、一方とは%2を、もう一方とは%3を共有しているので、&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 share %2 with one and %3 with the other, so they &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>{and:%1}はいずれも、一方とは%2を、もう一方とは%3を共有しているので、&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 shares %2 with each of them, so it &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{and:%1}は、そのどのマスとも{or:%2}を共有しているので、&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 share %2 with each of them, so they &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{and:%1}はいずれも、そのどのマスとも{or:%2}を共有しているので、&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>どこに入っても{or:%1}を通じて{and:%2}を妨げるので、そこから&lt;r&gt;{and:%3}を除外できます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1’s</source>
        <extracomment>The plural of a digit that is written as a letter, as in &quot;the A’s in rows 1 and 2&quot;.</extracomment>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1s</source>
        <extracomment>The plural of a digit, as in &quot;the 7s in rows 1 and 2&quot;.</extracomment>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>NonetFile</name>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>An object in braces is expected in “%1”.</source>
        <translation>「%1」には、波括弧で囲んだオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>「%1」はリストにする必要があります。</translation>
    </message>
    <message>
        <source>Text in quotation marks is expected in “%1”.</source>
        <translation>「%1」には、引用符で囲んだテキストが必要です。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」はtrueかfalseにする必要があります。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は%2～%3の整数にする必要があります。</translation>
    </message>
    <message>
        <source>“%1” must be one of these: %2.</source>
        <translation>「%1」は次のいずれかにする必要があります：%2。</translation>
    </message>
    <message>
        <source>“%1” holds “%2”, where something like %3 is expected.</source>
        <translation>「%1」が「%2」になっていますが、%3のような値が必要です。</translation>
    </message>
    <message>
        <source>The board has no cell in row %1, column %2.</source>
        <translation>この盤面に%1行%2列のマスはありません。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n row(s), and the board has %2.</source>
        <translation>
            <numerusform>「%1」は%n行ですが、盤面は%2行です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 has %n cell(s), and needs %2.</source>
        <translation>
            <numerusform>%1行目は%nマスですが、%2マス必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>This file was saved by a newer version of Nonet, in format %1. Update Nonet to open it.</source>
        <translation>このファイルは、新しいバージョンのNonetで形式%1として保存されています。開くにはNonetを更新してください。</translation>
    </message>
    <message>
        <source>The checkpoints must rise, and may not lie beyond the last move.</source>
        <translation>チェックポイントは昇順で、最後の手を越えない必要があります。</translation>
    </message>
    <message>
        <source>A detour is empty, starts beyond the last move, or breaks the rules.</source>
        <translation>分岐が空か、最後の手より後から始まっているか、ルールに反しています。</translation>
    </message>
    <message>
        <source>The puzzle has a rule that Nonet does not know: “%1”.</source>
        <translation>この問題には、Nonetが対応していないルールがあります：「%1」。</translation>
    </message>
    <message>
        <source>The solution does not have one digit for each cell.</source>
        <translation>解の数字がマスの数と合っていません。</translation>
    </message>
    <message>
        <source>“%1” is not a digit on this board.</source>
        <translation>「%1」はこの盤面の数字ではありません。</translation>
    </message>
    <message>
        <source>Move %1 changes a given, or uses a digit that this board does not have.</source>
        <translation>%1手目は初期数字を変更しているか、この盤面にない数字を使っています。</translation>
    </message>
    <message>
        <source>“%1” must be a colour such as #80c0ffff.</source>
        <translation>「%1」は#80c0ffffのような色にする必要があります。</translation>
    </message>
    <message>
        <source>A pair of numbers is expected in “%1”.</source>
        <translation>「%1」には、2つの数の組が必要です。</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>「%1」は数にする必要があります。</translation>
    </message>
    <message>
        <source>A line needs two cells or more, each different from the one before.</source>
        <translation>線には2つ以上のマスが必要で、同じマスを続けることはできません。</translation>
    </message>
    <message>
        <source>A link needs two different candidates.</source>
        <translation>リンクには異なる2つの候補が必要です。</translation>
    </message>
    <message>
        <source>A combination needs cells that all differ, and no more values than cells.</source>
        <translation>組み合わせのマスはすべて異なり、値の数はマスの数以下である必要があります。</translation>
    </message>
</context>
<context>
    <name>Objector</name>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; already has &lt;b&gt;%2&lt;/b&gt;, at %3, and cannot have another.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;には%3にすでに&lt;b&gt;%2&lt;/b&gt;があるので、もう1つは入れられません。</translation>
    </message>
    <message>
        <source>There is &lt;b&gt;%1&lt;/b&gt; at %2, and %3 does not allow another here.</source>
        <translation>%2に&lt;b&gt;%1&lt;/b&gt;があり、%3によりここには同じ数字を入れられません。</translation>
    </message>
    <message>
        <source>&lt;r&gt;%1&lt;/r&gt; at %2 would break a rule.</source>
        <translation>%2に&lt;r&gt;%1&lt;/r&gt;を入れると、ルールに反します。</translation>
    </message>
    <message>
        <source>With &lt;r&gt;%1&lt;/r&gt; at %2, &lt;a&gt;%3&lt;/a&gt; would have no place left for its %4.</source>
        <translation>%2に&lt;r&gt;%1&lt;/r&gt;を入れると、&lt;a&gt;%3&lt;/a&gt;で%4の入る場所がなくなります。</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1&lt;/r&gt; has already been ruled out of %2: it is not among the notes there.</source>
        <translation>%2の&lt;r&gt;%1&lt;/r&gt;はすでに除外されていて、メモにありません。</translation>
    </message>
    <message>
        <source>This technique &lt;r&gt;rules the %1 out&lt;/r&gt; of %2. To take a note off, choose Note above the keypad, and then press its digit.</source>
        <translation>このテクニックは、%2から&lt;r&gt;%1を除外します&lt;/r&gt;。メモを消すには、キーパッドの上の「メモ」を選んでから、その数字を押します。</translation>
    </message>
    <message>
        <source>This technique does settle %1, but not as &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>このテクニックで%1は決まりますが、&lt;r&gt;%2&lt;/r&gt;ではありません。</translation>
    </message>
    <message>
        <source>%1 is not the last empty cell of its row, its column or its box.</source>
        <translation>%1は、行、列、ブロックのどれでも最後の空きマスではありません。</translation>
    </message>
    <message numerus="yes">
        <source>The fullest of them is &lt;a&gt;%1&lt;/a&gt;, which has &lt;v&gt;%n more&lt;/v&gt; to fill.</source>
        <translation>
            <numerusform>いちばん埋まっている&lt;a&gt;%1&lt;/a&gt;でも、空きが&lt;v&gt;ほかに%nマス&lt;/v&gt;あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 has other places in the box, the row and the column of this cell.</source>
        <translation>このマスのブロック、行、列のどれにも、%1の入る場所がほかにあります。</translation>
    </message>
    <message>
        <source>In &lt;a&gt;%1&lt;/a&gt; it also fits at &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;では&lt;v&gt;{and:%2}&lt;/v&gt;にも入ります。</translation>
    </message>
    <message>
        <source>No single use of this technique gives %1 at %2.</source>
        <translation>このテクニックを1回使うだけでは、%2は%1に決まりません。</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which its row, its column and its box all lack.</source>
        <translation>%1には&lt;v&gt;{and:%2}&lt;/v&gt;も入ります。同じ行、列、ブロックのどこにもない数字だからです。</translation>
    </message>
    <message>
        <source>%1 could also be &lt;v&gt;%2&lt;/v&gt;, which this technique does not rule out there.</source>
        <translation>%1には&lt;v&gt;{and:%2}&lt;/v&gt;も入ります。このテクニックでは除外できません。</translation>
    </message>
    <message>
        <source>Your move is sound all the same. It follows from another technique: %1.</source>
        <translation>それでも正しい一手です。別のテクニック「%1」から導けます。</translation>
    </message>
    <message>
        <source>Your move does agree with the solution, but it takes more than this to prove it.</source>
        <translation>その手は正解と一致しますが、証明するにはこれだけでは足りません。</translation>
    </message>
    <message>
        <source>You are in the right place, but the &lt;g&gt;%1 at %2&lt;/g&gt; is part of the pattern itself, and the pattern does not say that it is false.</source>
        <translation>場所は合っています。ただ、&lt;g&gt;%2の%1&lt;/g&gt;はこの形そのものの一部で、この形からは誤りだと言えません。</translation>
    </message>
    <message>
        <source>Ask which other notes it leaves no room for.</source>
        <translation>この形のせいで入れなくなるメモが、ほかにないか考えましょう。</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 lies at &lt;g&gt;%2&lt;/g&gt;, and it does not hold.</source>
        <translation>この%1を消す根拠にいちばん近いのは&lt;g&gt;{and:%2}&lt;/g&gt;ですが、成り立ちません。</translation>
    </message>
    <message>
        <source>The nearest thing to a reason against this %1 is &lt;g&gt;marked&lt;/g&gt;, and it does not hold.</source>
        <translation>この%1を消す根拠にいちばん近い所に&lt;g&gt;印を付けました&lt;/g&gt;が、成り立ちません。</translation>
    </message>
    <message>
        <source>The %1 of &lt;a&gt;%2&lt;/a&gt; would have to be at %3, but it also fits at &lt;v&gt;%4&lt;/v&gt;.</source>
        <translation>&lt;a&gt;%2&lt;/a&gt;の%1が{and:%3}に限られている必要がありますが、&lt;v&gt;{and:%4}&lt;/v&gt;にも入ります。</translation>
    </message>
    <message>
        <source>%1 would have to be %2, but it can also be &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>%1が{or:%2}に限られている必要がありますが、&lt;v&gt;{and:%3}&lt;/v&gt;も入ります。</translation>
    </message>
    <message>
        <source>It would take ruling &lt;v&gt;%2&lt;/v&gt; out of %1, which nothing has done yet.</source>
        <translation>%1から&lt;v&gt;{and:%2}&lt;/v&gt;を除外する必要がありますが、まだ除外されていません。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; does not rule out &lt;g&gt;%2&lt;/g&gt; at %3 by itself.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;だけでは、%3の&lt;g&gt;%2&lt;/g&gt;は除外できません。</translation>
    </message>
    <message>
        <source>Its cells could still hold &lt;b&gt;%1&lt;/b&gt;, as the board shows.</source>
        <translation>盤面に示したとおり、そのマスにはまだ&lt;b&gt;%1&lt;/b&gt;を入れられます。</translation>
    </message>
    <message>
        <source>Nothing here comes close to this pattern in a way that would reach the %1 at %2.</source>
        <translation>%2の%1に効くような、この形に近いものはここにはありません。</translation>
    </message>
    <message>
        <source>%2 lies on no clue, and no clue reaches its %1 in this way.</source>
        <translation>%2はどの制約の上にもなく、この方法でその%1に効く制約もありません。</translation>
    </message>
    <message>
        <source>&lt;b&gt;All the places for the %1&lt;/b&gt; are marked. However they are grouped, they make no such pattern that reaches %2.</source>
        <translation>&lt;b&gt;%1の入る場所すべて&lt;/b&gt;に印を付けました。どう組み合わせても、%2に効くこの形にはなりません。</translation>
    </message>
    <message>
        <source>The cell is a good choice, but it loses another note.</source>
        <translation>マスは合っていますが、消えるのは別のメモです。</translation>
    </message>
    <message>
        <source>The %1 is worth following, but another cell loses it.</source>
        <translation>%1に注目したのは正解ですが、消えるのは別のマスです。</translation>
    </message>
    <message>
        <source>On this board it takes no %1 away. Try &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>この盤面では、%1はどこからも消えません。&lt;g&gt;{or:%2}&lt;/g&gt;を調べてみましょう。</translation>
    </message>
    <message>
        <source>On this board it gives a digit: look for that.</source>
        <translation>この盤面では数字が1つ決まります。それを探しましょう。</translation>
    </message>
</context>
<context>
    <name>PageWriter</name>
    <message>
        <source>two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>グループ%1</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1は{and:%2}です。この%3マスにはすべて違う数字が入り、候補は{and:%5}の%4種類だけです。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>0</translation>
    </message>
    <message>
        <source>one</source>
        <translation>1</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1の候補は{and:%2}だけです。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Solutions</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>%1ページ</translation>
    </message>
    <message>
        <source>page %1, one of several</source>
        <translation>%1ページ、複数解の1つ</translation>
    </message>
    <message>
        <source>Solution not known</source>
        <translation>解答は不明</translation>
    </message>
    <message>
        <source>Name:</source>
        <comment>before a line to write on</comment>
        <translation>名前：</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>%1 at %2</source>
        <extracomment>A clue, such as &quot;the thermometer&quot;, and its first cell.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <extracomment>A given digit, and its cell.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>one given</source>
        <translation>初期数字1個</translation>
    </message>
    <message numerus="yes">
        <source>%n givens</source>
        <translation>
            <numerusform>初期数字%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>one clue</source>
        <translation>制約1個</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>制約%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PortionNarrator</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;を見てください。</translation>
    </message>
    <message>
        <source>Look at the clues that join &lt;g&gt;%1&lt;/g&gt;, all at once.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;をつなぐ制約を、まとめて見てください。</translation>
    </message>
    <message>
        <source>With the candidates shown, %1 can only hold &lt;g&gt;%2&lt;/g&gt;, in some order.</source>
        <extracomment>%2 is a list such as &quot;(1 4) or (2 3)&quot;.</extracomment>
        <translation>表示されている候補では、{and:%1}に入るのは順不同で&lt;g&gt;{or:%2}&lt;/g&gt;だけです。</translation>
    </message>
</context>
<context>
    <name>PrintJobs</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>&amp;Entries and notes so far</source>
        <translation>ここまでの入力とメモ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;From puzzle</source>
        <translation>最初の問題(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To puzzle</source>
        <translation>最後の問題(&amp;T)</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>解いています…</translation>
    </message>
    <message>
        <source>Print a Booklet</source>
        <translation>問題集の印刷</translation>
    </message>
    <message>
        <source>Make &amp;other puzzles</source>
        <translation>別の問題を作成(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;uzzles</source>
        <translation>問題数(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>ルール(&amp;R)</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>サイズ(&amp;Z)</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>%2問中%1問目を作成しています…</translation>
    </message>
    <message>
        <source>Nothing special</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>To pract&amp;ise</source>
        <translation>練習するテクニック(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;From level</source>
        <translation>最初のレベル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To level</source>
        <translation>最後のレベル(&amp;T)</translation>
    </message>
</context>
<context>
    <name>ProofCard</name>
    <message>
        <source>Type the givens</source>
        <translation>初期数字を入力</translation>
    </message>
    <message>
        <source>Go row by row. Each digit moves on to the next cell.</source>
        <translation>上の行から順に入力します。数字を入れると、次のマスに進みます。</translation>
    </message>
    <message>
        <source>Space or 0 leaves a blank, Enter starts the next row, and Backspace goes back.</source>
        <translation>Spaceか0で空きマス、Enterで次の行へ進み、Backspaceで戻ります。</translation>
    </message>
    <message>
        <source>Some regions are missing</source>
        <translation>エリアが足りません</translation>
    </message>
    <message>
        <source>Draw the rest of them, or remove them all to keep the boxes.</source>
        <translation>残りのエリアを描いてください。すべて削除すると、通常のブロックになります。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認しています…</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>入力ミスを探しています…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解は1つ</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>複数解</translation>
    </message>
    <message>
        <source>The cages add up to %1, and a full board to %2.</source>
        <translation>ケージの合計は全部で%1ですが、盤面全体の合計は%2です。</translation>
    </message>
    <message>
        <source>Compare the cages and their sums with the original.</source>
        <translation>ケージとその合計を、元の問題と見比べてください。</translation>
    </message>
    <message>
        <source>No change to a single given leaves exactly one solution. Some are still missing, or more than one is wrong.</source>
        <translation>初期数字を1つ変えるだけでは、解は1つになりません。入力漏れがあるか、2つ以上間違っています。</translation>
    </message>
    <message>
        <source>This board is too hard to search for the typo.</source>
        <translation>この盤面は難しすぎて、入力ミスを探せません。</translation>
    </message>
    <message>
        <source>Compare the &lt;r&gt;framed givens&lt;/r&gt; with the original. Each of these leaves one solution, the likeliest first:</source>
        <translation>&lt;r&gt;枠の付いた初期数字&lt;/r&gt;を、元の問題と見比べてください。次のどの修正でも解が1つになります（可能性の高い順）。</translation>
    </message>
    <message>
        <source>The &lt;a&gt;tinted givens&lt;/a&gt; are less likely to be at fault.</source>
        <translation>&lt;a&gt;色の付いた初期数字&lt;/a&gt;が原因の可能性は、それより低めです。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in the &lt;a&gt;%n tinted cell(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>解によって数字が違うのは、&lt;a&gt;色の付いた%nマス&lt;/a&gt;です。</numerusform>
        </translation>
    </message>
    <message>
        <source>A given may be missing. &lt;g&gt;One more&lt;/g&gt; would leave just one solution:</source>
        <translation>初期数字の入力漏れかもしれません。&lt;g&gt;あと1つ&lt;/g&gt;加えると、解が1つになります。</translation>
    </message>
    <message>
        <source>It needs more givens.</source>
        <translation>初期数字が足りません。</translation>
    </message>
    <message>
        <source>It needs more cages or givens.</source>
        <translation>ケージか初期数字が足りません。</translation>
    </message>
    <message>
        <source>Row %1, column %2: add %3</source>
        <translation>%1行%2列：%3を追加</translation>
    </message>
    <message>
        <source>Look for a typo</source>
        <translation>入力ミスを探す</translation>
    </message>
    <message>
        <source>Row %1, column %2: remove %3</source>
        <translation>%1行%2列：%3を削除</translation>
    </message>
    <message>
        <source>Row %1, column %2: change %3 to %4</source>
        <translation>%1行%2列：%3を%4に変更</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 left</source>
        <translation>%1行%2列：%3を左へ移動</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 right</source>
        <translation>%1行%2列：%3を右へ移動</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 up</source>
        <translation>%1行%2列：%3を上へ移動</translation>
    </message>
    <message>
        <source>Row %1, column %2: move %3 down</source>
        <translation>%1行%2列：%3を下へ移動</translation>
    </message>
    <message>
        <source>The clues are gone</source>
        <translation>制約が消えました</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>この問題は非常に難しく、解の数をまだ数え終えていません。</translation>
    </message>
    <message>
        <source>When every given is in, press Play, or Enter after the last row.</source>
        <translation>初期数字をすべて入れたら「プレイ」を押すか、最後の行のあとでEnterを押してください。</translation>
    </message>
    <message>
        <source>The mistake may be in a clue. Compare each clue, its cells and its number with the original.</source>
        <translation>間違いは制約にあるかもしれません。各制約のマスと数値を元の問題と見比べてください。</translation>
    </message>
    <message>
        <source>Another board starts empty.</source>
        <translation>盤面を変えると、空の状態から始まります。</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The board shows an example. Choose a cell where it rules out a note, and press that digit to take the note off.</source>
        <translation>盤面に例を示しています。メモが除外されるマスを選び、その数字を押してメモを消しましょう。</translation>
    </message>
    <message>
        <source>The board shows an example. Enter the digit that belongs in the selected cell.</source>
        <translation>盤面に例を示しています。選択中のマスに入る数字を入れましょう。</translation>
    </message>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>この盤面で例を見つけ、除外されるメモを1つ消しましょう。</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>この盤面で例を見つけ、決まる数字を入れましょう。</translation>
    </message>
    <message>
        <source>It rests on &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>手がかりは&lt;g&gt;{and:%1}&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>There is one that rules out &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;を除外できる例があります。</translation>
    </message>
    <message>
        <source>There is one that gives &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;が決まる例があります。</translation>
    </message>
</context>
<context>
    <name>Recognition</name>
    <message>
        <source>Lines</source>
        <translation>線</translation>
    </message>
    <message>
        <source>Lines with a bulb</source>
        <translation>球の付いた線</translation>
    </message>
    <message>
        <source>Lines between circles</source>
        <translation>丸を結ぶ線</translation>
    </message>
    <message>
        <source>Lines between diamonds</source>
        <translation>ひし形を結ぶ線</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>丸印</translation>
    </message>
    <message>
        <source>The letters X and V</source>
        <translation>XとVの文字</translation>
    </message>
    <message>
        <source>Signs between cells</source>
        <translation>マスの間の不等号</translation>
    </message>
    <message>
        <source>Circles on corners</source>
        <translation>角の丸</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Shaded cells</source>
        <translation>色付きのマス</translation>
    </message>
    <message>
        <source>Cells with arrows that point out</source>
        <translation>外向きの矢印があるマス</translation>
    </message>
    <message>
        <source>Cells with arrows that point in</source>
        <translation>内向きの矢印があるマス</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>Digits drawn in cells</source>
        <translation>マスに描かれた数字</translation>
    </message>
    <message>
        <source>Numbers outside the grid</source>
        <translation>盤面の外の数</translation>
    </message>
    <message>
        <source>Numbers with arrows outside the grid</source>
        <translation>盤面の外の矢印付きの数</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>対角線</translation>
    </message>
    <message>
        <source>Cells that only the text names</source>
        <translation>文章だけで指定されたマス</translation>
    </message>
    <message>
        <source>Other drawings</source>
        <translation>その他の図形</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>lavender</source>
        <translation>薄紫</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>drawings, and their colour</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a rule, and its number</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, kind %2</source>
        <comment>drawings that look much like others</comment>
        <translation>%1、その%2</translation>
    </message>
    <message>
        <source>Dutch whisper</source>
        <translation>ダッチウィスパー</translation>
    </message>
    <message>
        <source>Kropki dot for a difference</source>
        <translation>差を示すクロプキの丸</translation>
    </message>
    <message>
        <source>Kropki dot for a ratio</source>
        <translation>比を示すクロプキの丸</translation>
    </message>
    <message>
        <source>Odd digit</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>Even digit</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>No digit repeats on it</source>
        <translation>数字が重複しない</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No way to fill the board under these rules was found.</source>
        <translation>このルールで盤面を埋める方法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No more different puzzles with this solution were found.</source>
        <translation>この解を持つ別の問題は、これ以上見つかりませんでした。</translation>
    </message>
    <message>
        <source>No %1 puzzle was found whose hardest technique is “%2”.</source>
        <translation>最も難しいテクニックが「%2」になる%1の問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No puzzle with this symmetry was found in which every given is needed.</source>
        <translation>この対称性で、余分な初期数字のない問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>“%1” is never the hardest technique at the level “%2”.</source>
        <translation>レベル「%2」では、「%1」が最も難しいテクニックになることはありません。</translation>
    </message>
    <message>
        <source>“%1” needs the cages of a killer.</source>
        <translation>「%1」にはキラーのケージが必要です。</translation>
    </message>
    <message>
        <source>“%1” needs the regions of a jigsaw.</source>
        <translation>「%1」にはジグソーのエリアが必要です。</translation>
    </message>
    <message>
        <source>These rules do not combine.</source>
        <translation>これらのルールは組み合わせられません。</translation>
    </message>
    <message>
        <source>These rules do not come in size %1.</source>
        <translation>このルールにサイズ%1はありません。</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>レートが付くのは、標準の9×9の問題だけです。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>探索をキャンセルしました。</translation>
    </message>
    <message>
        <source>The nearest rules are “%1”.</source>
        <translation>最も近いルールは「%1」です。</translation>
    </message>
    <message>
        <source>The nearest size is %1.</source>
        <translation>最も近いサイズは%1です。</translation>
    </message>
    <message>
        <source>The nearest level is “%1”.</source>
        <translation>最も近いレベルは「%1」です。</translation>
    </message>
    <message>
        <source>The nearest technique is “%1”.</source>
        <translation>最も近いテクニックは「%1」です。</translation>
    </message>
    <message>
        <source>The nearest rating is %1.</source>
        <translation>最も近いレートは%1です。</translation>
    </message>
    <message>
        <source>The rest can be had without a rating.</source>
        <translation>レートを指定しなければ、ほかの条件は満たせます。</translation>
    </message>
    <message>
        <source>It can be unique apart from that swap.</source>
        <translation>その入れ替えを除けば解が1つの問題なら作れます。</translation>
    </message>
    <message>
        <source>There are such puzzles without symmetry.</source>
        <translation>対称性がなければ、そのような問題はあります。</translation>
    </message>
    <message>
        <source>A random solution can be used instead.</source>
        <translation>代わりにランダムな解を使えます。</translation>
    </message>
    <message>
        <source>The solution does not fit a %1 board.</source>
        <translation>この解は%1の盤面に合いません。</translation>
    </message>
    <message>
        <source>The solution is not complete: %1 is empty.</source>
        <translation>解が完成していません。%1が空いています。</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks a cage.</source>
        <translation>解が正しくありません。ケージの条件に反しています。</translation>
    </message>
    <message>
        <source>The solution is not valid: %1 holds %2 more than once.</source>
        <translation>解が正しくありません。%1で%2が重複しています。</translation>
    </message>
    <message>
        <source>A %1 board is too small for the level “%2”: simpler techniques finish all of its puzzles.</source>
        <translation>%1の盤面は、レベル「%2」には小さすぎます。どの問題も、もっと易しいテクニックで解けてしまいます。</translation>
    </message>
    <message>
        <source>No such %1 puzzle was found at the level “%2”.</source>
        <translation>レベル「%2」では、条件に合う%1の問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>No such puzzle rated %1 is within reach.</source>
        <translation>レートが%1で条件に合う問題は見つかりそうにありません。</translation>
    </message>
    <message>
        <source>No such puzzle rated from %1 to %2 is within reach.</source>
        <translation>レートが%1～%2で条件に合う問題は見つかりそうにありません。</translation>
    </message>
    <message numerus="yes">
        <source>No %1 puzzle was found that gives only %n different digit(s).</source>
        <translation>
            <numerusform>初期数字が%n種類だけの問題（%1）は見つかりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so such a puzzle has more than one solution.</source>
        <translation>初期配置にない2つの数字は常に入れ替えられるため、そのような問題には解が複数あります。</translation>
    </message>
    <message>
        <source>Two digits that are not given can always be swapped, so logic cannot finish such a puzzle, and it has no level or rating.</source>
        <translation>初期配置にない2つの数字は常に入れ替えられるため、そのような問題は論理では解き切れず、レベルも評価値もありません。</translation>
    </message>
    <message numerus="yes">
        <source>The nearest is %n different digit(s).</source>
        <translation>
            <numerusform>最も近いのは%n種類です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No such %1 puzzle was found whose steps use “%2”.</source>
        <translation>条件に合う%1の問題で、手順に「%2」を使うものは見つかりませんでした。</translation>
    </message>
    <message>
        <source>“%1” is so rare that Nonet deals it from a stock of classic 9×9 puzzles, with no choice of symmetry, rating, solution or digits.</source>
        <translation>「%1」はとても珍しいため、Nonetは用意済みの標準の9×9の問題から出題し、対称性、レート、解、数字は指定できません。</translation>
    </message>
    <message>
        <source>No such puzzle was found whose hints are all that short. Allow more words, or ask for an easier level.</source>
        <translation>条件に合う問題で、ヒントがすべてその短さに収まるものは見つかりませんでした。語数の上限を増やすか、レベルを下げてください。</translation>
    </message>
    <message>
        <source>Techniques that simple make no use of these rules.</source>
        <translation>そこまで簡単なテクニックでは、これらのルールを使いません。</translation>
    </message>
    <message>
        <source>“%1” needs clues such as lines or dots.</source>
        <translation>「%1」には、線や丸印などの制約が必要です。</translation>
    </message>
    <message>
        <source>The solution is not valid: it breaks one of the rules.</source>
        <translation>解が正しくありません。ルールのどれかに反しています。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>%1, which draws pages and pictures, failed: %2</source>
        <translation>ページや画像を描画する%1が失敗しました：%2</translation>
    </message>
</context>
<context>
    <name>RenditionWriter</name>
    <message>
        <source>No font is installed, so the digits cannot be drawn.</source>
        <translation>フォントがインストールされていないため、数字を描画できません。</translation>
    </message>
    <message>
        <source>The document could not be finished.</source>
        <translation>文書を最後まで作成できませんでした。</translation>
    </message>
    <message>
        <source>There is no puzzle to show.</source>
        <translation>表示する問題がありません。</translation>
    </message>
    <message numerus="yes">
        <source>One %1 file holds at most %Ln puzzle(s).</source>
        <translation>
            <numerusform>1つの%1ファイルに入れられるのは%Ln問までです。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Its level is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>レベルは&lt;b&gt;%1&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>It rates &lt;b&gt;%1&lt;/b&gt; on the Sudoku Explainer scale, which runs from 1 to about 12.</source>
        <translation>Sudoku Explainerのレート（1～約12）は&lt;b&gt;%1&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>The techniques used to solve it, hardest first: %1.</source>
        <translation>解くのに使うテクニックは、難しい順に{and:%1}です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <comment>a technique and how often it is used</comment>
        <translation>
            <numerusform>%1（%n回）</numerusform>
        </translation>
    </message>
    <message>
        <source>The techniques that Nonet knows do not finish it. Where they find no way on, a hint gives a digit from the solver.</source>
        <translation>Nonetの知っている解法では最後まで解けません。行き詰まったところでは、ヒントがソルバーの求めた数字を示します。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>A long think</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>入力ミス</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>数字の間違い</translation>
    </message>
    <message>
        <source>A wrong note</source>
        <translation>メモの間違い</translation>
    </message>
    <message>
        <source>A trial</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>A hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>解答を表示しました</translation>
    </message>
    <message>
        <source>The puzzle was already finished.</source>
        <translation>問題はすでに完成していました。</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This was a very hard spot.</source>
        <translation>ここではNonetにも次の一手が見つかりません。とても難しい局面でした。</translation>
    </message>
    <message>
        <source>Nonet finds no step here either. This puzzle has more than one solution, so at some point you had to choose.</source>
        <translation>ここではNonetにも次の一手が見つかりません。この問題には解が複数あるため、どこかで選ぶ必要がありました。</translation>
    </message>
    <message>
        <source>No step to show</source>
        <translation>表示できる手順がありません</translation>
    </message>
    <message>
        <source>You went &lt;a&gt;%1&lt;/a&gt; without placing a digit.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;のあいだ、数字を入力しませんでした。</translation>
    </message>
    <message>
        <source>You usually needed about %1.</source>
        <translation>ふだんは約%1で入力していました。</translation>
    </message>
    <message>
        <source>Something on the board was wrong, which may be why.</source>
        <translation>盤面に間違いがあったことが原因かもしれません。</translation>
    </message>
    <message>
        <source>The &lt;r&gt;%1 in %2&lt;/r&gt; left no way to finish the puzzle.</source>
        <translation>&lt;r&gt;%2の%1&lt;/r&gt;で、問題を完成できなくなりました。</translation>
    </message>
    <message>
        <source>You put &lt;r&gt;%1 in %2&lt;/r&gt;, where %3 belongs.</source>
        <translation>&lt;r&gt;%2に%1&lt;/r&gt;を入れましたが、正しくは%3です。</translation>
    </message>
    <message>
        <source>You took &lt;r&gt;the %1&lt;/r&gt; out of the notes in %2, but it belongs there.</source>
        <translation>%2のメモから&lt;r&gt;%1&lt;/r&gt;を消しましたが、それがこのマスの正解です。</translation>
    </message>
    <message>
        <source>After a checkpoint you tried &lt;v&gt;%1 in %2&lt;/v&gt;, and it did not work out.</source>
        <translation>チェックポイントのあとで&lt;v&gt;%2に%1&lt;/v&gt;を試しましたが、うまくいきませんでした。</translation>
    </message>
    <message>
        <source>That is what checkpoints are for, so it does not count as a mistake.</source>
        <translation>チェックポイントはそのためにあるので、間違いには数えません。</translation>
    </message>
    <message>
        <source>You took &lt;b&gt;a hint&lt;/b&gt; here.</source>
        <translation>ここで&lt;b&gt;ヒント&lt;/b&gt;を使いました。</translation>
    </message>
    <message numerus="yes">
        <source>You let Nonet fill in &lt;b&gt;%n cell(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>&lt;b&gt;%nマス&lt;/b&gt;をNonetに埋めてもらいました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You put that right at once, so your finger probably slipped.</source>
        <translation>すぐに直したので、おそらく押し間違いです。</translation>
    </message>
    <message>
        <source>Finding out took about %1.</source>
        <translation>それがわかるまで約%1かかりました。</translation>
    </message>
    <message>
        <source>It stayed that way for about %1.</source>
        <translation>その状態が約%1続きました。</translation>
    </message>
    <message numerus="yes">
        <source>It stayed that way for %n move(s).</source>
        <translation>
            <numerusform>その状態が%n手続きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That led to %n more wrong move(s).</source>
        <translation>
            <numerusform>そのため、さらに%n手を間違えました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A sure digit was %n step(s) away.</source>
        <translation>
            <numerusform>あと%n個の手順で数字が1つ決まる局面でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The technique to look for: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>探すべきテクニックは&lt;g&gt;%1&lt;/g&gt;でした。</translation>
    </message>
    <message>
        <source>None of them needs a second look.</source>
        <translation>見直しが必要な手はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n moment(s) are worth a second look.</source>
        <translation>
            <numerusform>見直したい場面が%nか所あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The line below climbs as you fill the board. Where it runs flat, you were thinking.</source>
        <translation>下の線は、盤面が埋まるにつれて上がります。平らな所は考えていた時間です。</translation>
    </message>
    <message>
        <source>This game was saved without times, so the line below shows its moves evenly spaced.</source>
        <translation>このゲームは時間なしで保存されたため、下の線では各手を等間隔に表示します。</translation>
    </message>
    <message>
        <source>Drag along it, or use the arrow keys, to see each move.</source>
        <translation>線に沿ってドラッグするか矢印キーを使うと、一手ずつ確認できます。</translation>
    </message>
    <message>
        <source>The technique that would have helped most: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>使えればいちばん効果的だったテクニックは&lt;g&gt;%1&lt;/g&gt;です。</translation>
    </message>
    <message numerus="yes">
        <source>This game has %n move(s).</source>
        <translation>
            <numerusform>このゲームは全%n手です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game took %1 and %n move(s).</source>
        <translation>
            <numerusform>このゲームは%n手で、%1かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You spent %1 on &lt;a&gt;%n long think(s)&lt;/a&gt;.</source>
        <translation>
            <numerusform>&lt;a&gt;%n回の長考&lt;/a&gt;に%1を使いました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made &lt;r&gt;%n mistake(s)&lt;/r&gt;.</source>
        <translation>
            <numerusform>&lt;r&gt;間違いは%n回&lt;/r&gt;でした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ruled out &lt;v&gt;%n idea(s)&lt;/v&gt; by trial.</source>
        <translation>
            <numerusform>仮置きで&lt;v&gt;%n通りの可能性&lt;/v&gt;を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took &lt;b&gt;%n hint(s)&lt;/b&gt;.</source>
        <translation>
            <numerusform>&lt;b&gt;ヒントを%n回&lt;/b&gt;使いました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You looked at some help, but made the moves yourself.</source>
        <translation>ヒントなどは見ましたが、入力は自分で行いました。</translation>
    </message>
    <message>
        <source>Nonet finished the puzzle for you.</source>
        <translation>最後はNonetが問題を完成させました。</translation>
    </message>
    <message numerus="yes">
        <source>It was the key at %n of the marked moment(s).</source>
        <translation>
            <numerusform>印の付いた場面のうち%nか所で、これが鍵でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Seeing it at once would have saved you about %1.</source>
        <translation>すぐに気づいていれば、約%1短縮できました。</translation>
    </message>
    <message numerus="yes">
        <source>It could have spared you %n mistake(s).</source>
        <translation>
            <numerusform>間違いを%n回防げたかもしれません。</numerusform>
        </translation>
    </message>
    <message>
        <source>This puzzle has no solution, so there is nothing to judge the moves by.</source>
        <translation>この問題には解がないため、手の正誤を判断できません。</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution. Where you were held up, no simple step led on, and you may have had to choose.</source>
        <translation>この問題には解が複数あります。手が止まった場面には簡単な一手がなく、選ぶしかなかったのかもしれません。</translation>
    </message>
    <message>
        <source>Where you were held up, there was no simple step to find. Those spots would be hard for anyone.</source>
        <translation>手が止まった場面には、簡単な一手がありませんでした。誰にとっても難しい局面です。</translation>
    </message>
    <message>
        <source>That leaves little of your own to review.</source>
        <translation>そのため、振り返れる自分の手はあまりありません。</translation>
    </message>
    <message>
        <source>Next time you might try a hint, which shows one step and leaves the rest to you.</source>
        <translation>次はヒントを試してみてください。一手だけ示すので、残りは自分で解けます。</translation>
    </message>
    <message>
        <source>The digits were already there when this game was opened, so there is nothing to review.</source>
        <translation>このゲームを開いた時点で数字が入っていたため、振り返る内容はありません。</translation>
    </message>
    <message>
        <source>You caught each slip at once, and &lt;g&gt;nothing held you up&lt;/g&gt;.</source>
        <translation>入力ミスはすぐに直し、&lt;g&gt;手が止まることもありませんでした&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>You made &lt;g&gt;no mistakes&lt;/g&gt;.</source>
        <translation>&lt;g&gt;間違いはありませんでした&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Without times, there is no telling where you had to think.</source>
        <translation>時間の記録がないため、どこで考え込んだかはわかりません。</translation>
    </message>
    <message>
        <source>You made no mistakes, and &lt;g&gt;nothing held you up&lt;/g&gt;. Well played!</source>
        <translation>間違いもなく、&lt;g&gt;手が止まることもありませんでした&lt;/g&gt;。お見事です！</translation>
    </message>
    <message>
        <source>%1&#xa0;s</source>
        <extracomment>A length of time, in seconds.</extracomment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1&#xa0;h %2&#xa0;min</source>
        <translation>%1時間%2分</translation>
    </message>
    <message>
        <source>%1&#xa0;min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1&#xa0;min %2&#xa0;s</source>
        <translation>%1分%2秒</translation>
    </message>
    <message>
        <source>This is the puzzle as you found it.</source>
        <translation>開始時の盤面です。</translation>
    </message>
    <message numerus="yes">
        <source>You undid %n move(s).</source>
        <translation>
            <numerusform>%n手を元に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>That took %1.</source>
        <translation>%1かかりました。</translation>
    </message>
    <message>
        <source>You coloured %1.</source>
        <translation>%1に色を付けました。</translation>
    </message>
    <message>
        <source>You put %1 in %2.</source>
        <extracomment>%1 is &quot;a 7&quot;. %2 is &quot;row 4, column 7&quot; or &quot;5 cells&quot;.</extracomment>
        <translation>%2に%1を入れました。</translation>
    </message>
    <message>
        <source>You noted %1 in %2.</source>
        <translation>%2に%1をメモしました。</translation>
    </message>
    <message>
        <source>You took the colour off %1.</source>
        <translation>%1の色を消しました。</translation>
    </message>
    <message>
        <source>You cleared %1.</source>
        <translation>%1を消去しました。</translation>
    </message>
    <message>
        <source>You cleared the notes in %1.</source>
        <translation>%1のメモを消去しました。</translation>
    </message>
    <message>
        <source>You took the %1 out of the notes in %2.</source>
        <translation>%2のメモから%1を消しました。</translation>
    </message>
    <message>
        <source>A hint put %1 in %2.</source>
        <translation>ヒントで%2に%1が入りました。</translation>
    </message>
    <message numerus="yes">
        <source>A hint filled %n cell(s).</source>
        <translation>
            <numerusform>ヒントで%nマスが埋まりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hint ruled out %n candidate(s).</source>
        <translation>
            <numerusform>ヒントで候補を%n個除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nonet filled in the notes.</source>
        <translation>Nonetがメモを記入しました。</translation>
    </message>
    <message>
        <source>The notes were rewritten.</source>
        <translation>メモが書き直されました。</translation>
    </message>
    <message>
        <source>You asked for the solution.</source>
        <translation>解答を表示しました。</translation>
    </message>
    <message>
        <source>You started again.</source>
        <translation>最初からやり直しました。</translation>
    </message>
    <message>
        <source>This much had been done when the puzzle was opened.</source>
        <translation>問題を開いた時点で、ここまで進んでいました。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could have saved you %n request(s) for help.</source>
        <translation>
            <numerusform>これを使えば、助けを求める回数を%n回減らせました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It shows that %1 holds &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>ここから、%1に&lt;g&gt;%2&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>A long way to the next digit</source>
        <translation>次の数字までは長い道のり</translation>
    </message>
    <message>
        <source>No solution came with this puzzle, so there is nothing to judge the moves by.</source>
        <translation>この問題には解答が付いていないため、手の正誤を判定できません。</translation>
    </message>
    <message>
        <source>Where you were held up, no simple step followed from the rules that Nonet checks.</source>
        <translation>手が止まった所では、Nonetがチェックするルールから導ける簡単な手順はありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>You took the colour off %n note(s).</source>
        <translation>
            <numerusform>%n個のメモの色を消しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You coloured %n note(s).</source>
        <translation>
            <numerusform>%n個のメモに色を付けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You took a link away.</source>
        <translation>リンクを消しました。</translation>
    </message>
    <message>
        <source>You drew a strong link.</source>
        <translation>強リンクを引きました。</translation>
    </message>
    <message>
        <source>You drew a weak link.</source>
        <translation>弱リンクを引きました。</translation>
    </message>
    <message>
        <source>You took a line away.</source>
        <translation>線を消しました。</translation>
    </message>
    <message>
        <source>You drew a line.</source>
        <translation>線を引きました。</translation>
    </message>
    <message>
        <source>You struck out a combination.</source>
        <translation>組み合わせを1つ消しました。</translation>
    </message>
    <message>
        <source>You restored a combination.</source>
        <translation>組み合わせを1つ戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>Nonet filled in %n last cell(s).</source>
        <translation>
            <numerusform>Nonetが最後の空きマスを%nマス埋めました。</numerusform>
        </translation>
    </message>
    <message>
        <source>You wiped marks off the board.</source>
        <translation>盤面の書き込みを消しました。</translation>
    </message>
</context>
<context>
    <name>RuleSentences</name>
    <message>
        <source>The digits are 1 to 9 and A, which stands for 10.</source>
        <translation>数字は1〜9と、10を表すAです。</translation>
    </message>
    <message>
        <source>The digits are 1 to 9 and A to %1, which stand for 10 to %2.</source>
        <translation>数字は1〜9と、10〜%2を表すA〜%1です。</translation>
    </message>
    <message>
        <source>The shaded cells also hold every digit once.</source>
        <translation>色付きのマスにも、各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>These shaded cells also hold every digit once: %1.</source>
        <extracomment>%1 is a list of cells such as r1c2, where r stands for row and c for column.</extracomment>
        <translation>次の色付きのマスにも、各数字が1つずつ入ります：%1。</translation>
    </message>
    <message>
        <source>A cell may hold only a digit that is noted in it at the start.</source>
        <translation>各マスには、最初からメモされている数字しか入りません。</translation>
    </message>
    <message>
        <source>Each row and column holds every digit once. There are no boxes.</source>
        <translation>各行・各列に、すべての数字が1つずつ入ります。ブロックはありません。</translation>
    </message>
</context>
<context>
    <name>RuleSets</name>
    <message>
        <source>Extra houses</source>
        <translation>追加領域</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Each row, column and box holds every digit once.</source>
        <translation>各行・列・ブロックに、各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>印の付いた対角線にも、各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>対角線</translation>
    </message>
    <message>
        <source>Both long diagonals hold every digit once as well.</source>
        <translation>2本の対角線にも、各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each row, column and heavily outlined region holds every digit once.</source>
        <translation>各行・列・太線で囲まれたエリアに、各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>ジグソー</translation>
    </message>
    <message>
        <source>Irregular regions take the place of the boxes.</source>
        <translation>ブロックの代わりに、変形したエリアを使います。</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>キラー</translation>
    </message>
    <message>
        <source>Each cage adds up to its sum, and repeats no digit.</source>
        <translation>各ケージの数字は重複せず、足すと示された合計になります。</translation>
    </message>
    <message>
        <source>The board is made of several %1×%1 grids. A row or a column ends at the edge of its own grid, and a box where grids overlap belongs to each of them.</source>
        <translation>盤面は複数の%1×%1の盤からできています。行や列はそれぞれの盤の端で終わり、盤が重なるブロックはどちらの盤にも属します。</translation>
    </message>
    <message>
        <source>Samurai</source>
        <translation>サムライ</translation>
    </message>
    <message>
        <source>Five grids share four corner boxes.</source>
        <translation>5つのグリッドが、角の4ブロックで重なります。</translation>
    </message>
    <message>
        <source>Each of the four shaded windows also holds every digit once.</source>
        <translation>色付きの4つの窓にも、それぞれ各数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>ウィンドク</translation>
    </message>
    <message>
        <source>Four shaded windows hold every digit once as well.</source>
        <translation>色付きの4つの窓にも、各数字が1つずつ入ります。</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Cells that touch at a corner never hold the same digit.</source>
        <translation>角で接するマスに同じ数字は入りません。</translation>
    </message>
    <message>
        <source>Cells that touch at a corner must differ, but both of these hold %1.</source>
        <translation>角で接するマスは違う数字でなければなりませんが、どちらも%1です。</translation>
    </message>
    <message>
        <source>Anti-king</source>
        <translation>アンチキング</translation>
    </message>
    <message>
        <source>the king’s move rule</source>
        <translation>アンチキングのルール</translation>
    </message>
    <message>
        <source>Cells that are a knight’s move apart, as in chess, never hold the same digit.</source>
        <translation>チェスのナイトの動きで結ばれるマスに同じ数字は入りません。</translation>
    </message>
    <message>
        <source>Cells a knight’s move apart must differ, but both of these hold %1.</source>
        <translation>ナイトの動きで結ばれるマスは違う数字でなければなりませんが、どちらも%1です。</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>アンチナイト</translation>
    </message>
    <message>
        <source>the knight’s move rule</source>
        <translation>アンチナイトのルール</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the digit in its circle. They may repeat if the other rules allow it.</source>
        <translation>矢印上の数字の合計は、丸の中の数字になります。ほかのルールが許せば重複してもかまいません。</translation>
    </message>
    <message>
        <source>This arrow adds up to %1, which does not fit its start.</source>
        <translation>この矢印の合計は%1で、根元の数と合いません。</translation>
    </message>
    <message>
        <source>This arrow can no longer add up to what its start will show.</source>
        <translation>この矢印の合計は、もう根元の数と一致させられません。</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it adds up to %2.</source>
        <translation>この矢印の合計は%1のはずですが、%2になっています。</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>この矢印の合計は%1のはずですが、空きマスを残してすでに%2です。</translation>
    </message>
    <message>
        <source>This arrow must add up to %1, and its empty cells cannot make that much.</source>
        <translation>この矢印の合計は%1のはずですが、残りの空きマスでは届きません。</translation>
    </message>
    <message>
        <source>circle of an arrow</source>
        <translation>矢印の丸</translation>
    </message>
    <message>
        <source>pill of an arrow</source>
        <translation>矢印の長丸</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>アロー</translation>
    </message>
    <message>
        <source>the arrow</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>The digits on a between line lie strictly between the two digits in its circles.</source>
        <translation>ビトウィーンライン上の数字は、両端の丸の数字の間の値になります（両端と同じ値は不可）。</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, which %1 never can.</source>
        <translation>この線上の数字は両端の丸の数字の間でなければならず、%1はそうなりえません。</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, and no digit for the empty circle allows that.</source>
        <translation>この線上の数字は両端の丸の数字の間でなければなりませんが、空いている丸にどの数字を入れても成り立ちません。</translation>
    </message>
    <message>
        <source>The digits on this line must lie between %1 and %2, but %3 does not.</source>
        <translation>この線上の数字は%1と%2の間でなければなりませんが、%3は違います。</translation>
    </message>
    <message>
        <source>The digits on this line must lie between those in its circles, but none lies between %1 and %2.</source>
        <translation>この線上の数字は両端の丸の数字の間でなければなりませんが、%1と%2の間に数字はありません。</translation>
    </message>
    <message>
        <source>Between line</source>
        <translation>ビトウィーンライン</translation>
    </message>
    <message>
        <source>the between line</source>
        <translation>ビトウィーンライン</translation>
    </message>
    <message>
        <source>This box indexer says at which place of its box the %1 stands, but the digits do not agree.</source>
        <translation>このブロックインデックスは%1がブロック内の何番目に入るかを示しますが、数字が合っていません。</translation>
    </message>
    <message>
        <source>Box indexer</source>
        <translation>ブロックインデックス</translation>
    </message>
    <message>
        <source>the box indexer</source>
        <translation>ブロックインデックス</translation>
    </message>
    <message>
        <source>Two areas with the same letter are clones: they hold the same digits in the same places.</source>
        <translation>同じ文字の付いた2つの領域はクローンで、同じ位置に同じ数字が入ります。</translation>
    </message>
    <message>
        <source>These clones must hold the same digits, but one has %1 where the other has %2.</source>
        <translation>クローンには同じ数字が入るはずですが、同じ位置が一方は%1、もう一方は%2です。</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>the clone</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>This column indexer says in which column of its row the %1 stands, but the digits do not agree.</source>
        <translation>この列インデックスは%1が同じ行の何列目に入るかを示しますが、数字が合っていません。</translation>
    </message>
    <message>
        <source>Column indexer</source>
        <translation>列インデックス</translation>
    </message>
    <message>
        <source>the column indexer</source>
        <translation>列インデックス</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes never hold the same digit.</source>
        <translation>各ブロックの同じ位置にあるマスに、同じ数字は入りません。</translation>
    </message>
    <message>
        <source>Cells at the same place in their boxes must differ, but both of these hold %1.</source>
        <translation>各ブロックの同じ位置にあるマスは違う数字でなければなりませんが、どちらも%1です。</translation>
    </message>
    <message>
        <source>Disjoint groups</source>
        <translation>ディスジョイント</translation>
    </message>
    <message>
        <source>the rule of disjoint groups</source>
        <translation>ディスジョイントのルール</translation>
    </message>
    <message>
        <source>The digits along a double arrow add up to the same as the two digits in its circles.</source>
        <translation>ダブルアロー上の数字の合計は、両端の丸の数字の合計と同じになります。</translation>
    </message>
    <message>
        <source>The circles of this double arrow add up to %1, but the line between them to %2.</source>
        <translation>このダブルアローの丸の合計は%1ですが、間の線の合計は%2です。</translation>
    </message>
    <message>
        <source>The circles of this double arrow have %1 so far, and the line between them %2: they can no longer be equal.</source>
        <translation>このダブルアローは今のところ丸が%1、間の線が%2で、もう等しくできません。</translation>
    </message>
    <message>
        <source>Double arrow</source>
        <translation>ダブルアロー</translation>
    </message>
    <message>
        <source>the double arrow</source>
        <translation>ダブルアロー</translation>
    </message>
    <message>
        <source>Low, middle and high digits must take turns on this entropic line, but %1 and %2 are out of step.</source>
        <translation>このエントロピーラインでは小・中・大の数字が順に並ぶはずですが、%1と%2が合っていません。</translation>
    </message>
    <message>
        <source>Entropic line</source>
        <translation>エントロピーライン</translation>
    </message>
    <message>
        <source>the entropic line</source>
        <translation>エントロピーライン</translation>
    </message>
    <message>
        <source>Digits do not repeat in a shaded region.</source>
        <translation>色付きの領域で数字は重複しません。</translation>
    </message>
    <message>
        <source>This shaded region already has %1.</source>
        <translation>この色付きの領域にはすでに%1があります。</translation>
    </message>
    <message>
        <source>Extra region</source>
        <translation>追加エリア</translation>
    </message>
    <message>
        <source>the shaded region</source>
        <translation>色付きの領域</translation>
    </message>
    <message>
        <source>A sign between two cells opens towards the larger digit.</source>
        <translation>マスの間の不等号は、大きい数字のほうに開きます。</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but %1 is not larger than %2.</source>
        <translation>この不等号は大きい数字のほうに開きますが、%1は%2より大きくありません。</translation>
    </message>
    <message>
        <source>This sign opens towards the larger digit, but nothing is smaller than %1.</source>
        <translation>この不等号は大きい数字のほうに開きますが、%1より小さい数字はありません。</translation>
    </message>
    <message>
        <source>This sign points at the smaller digit, but nothing is larger than %1.</source>
        <translation>この不等号は小さい数字を指しますが、%1より大きい数字はありません。</translation>
    </message>
    <message>
        <source>larger side of a sign</source>
        <translation>不等号の大きい側</translation>
    </message>
    <message>
        <source>smaller side of a sign</source>
        <translation>不等号の小さい側</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>不等号</translation>
    </message>
    <message>
        <source>the sign</source>
        <translation>不等号</translation>
    </message>
    <message>
        <source>Digits do not repeat in a cage that shows no number.</source>
        <translation>数のないケージでは、数字は重複しません。</translation>
    </message>
    <message>
        <source>The digits in a cage add up to the number in its corner, and do not repeat.</source>
        <translation>ケージ内の数字は重複せず、足すと隅の数になります。</translation>
    </message>
    <message>
        <source>The cage already has %1.</source>
        <translation>このケージにはすでに%1があります。</translation>
    </message>
    <message>
        <source>The %1 cage already has %2.</source>
        <translation>合計%1のケージにはすでに%2があります。</translation>
    </message>
    <message>
        <source>The %1 cage is full, but adds up to %2.</source>
        <translation>合計%1のケージは埋まっていますが、足すと%2になります。</translation>
    </message>
    <message>
        <source>The %1 cage already adds up to %2, and is not yet full.</source>
        <translation>合計%1のケージが、まだ埋まっていないのに%2に達しています。</translation>
    </message>
    <message numerus="yes">
        <source>cage of %n cell(s)</source>
        <translation>
            <numerusform>%nマスのケージ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cage of %n cell(s)</source>
        <translation>
            <numerusform>%nマスで合計%1のケージ</numerusform>
        </translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>キラー</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot are consecutive.</source>
        <translation>白丸をはさむ2つの数字は連続します。</translation>
    </message>
    <message>
        <source>The digits on either side of a white dot with a number differ by that number.</source>
        <translation>数の付いた白丸をはさむ2つの数字の差は、その数になります。</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot, one is twice the other.</source>
        <translation>黒丸をはさむ2つの数字は、一方がもう一方の2倍です。</translation>
    </message>
    <message>
        <source>Of the digits on either side of a black dot with a number, one is that many times the other.</source>
        <translation>数の付いた黒丸をはさむ2つの数字は、一方がもう一方にその数を掛けた値です。</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but no digit is that far from %2.</source>
        <translation>この白丸の数字の差は%1のはずですが、%2とそれだけ離れた数字はありません。</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but %2 has no such partner.</source>
        <translation>この黒丸の数字は一方がもう一方の%1倍のはずですが、%2にはそのような相手がありません。</translation>
    </message>
    <message>
        <source>The digits at this white dot must differ by %1, but they are %2 and %3.</source>
        <translation>この白丸の数字の差は%1のはずですが、%2と%3になっています。</translation>
    </message>
    <message>
        <source>One digit at this black dot must be %1 times the other, but they are %2 and %3.</source>
        <translation>この黒丸の数字は一方がもう一方の%1倍のはずですが、%2と%3になっています。</translation>
    </message>
    <message>
        <source>white dot, difference %1</source>
        <translation>白丸、差%1</translation>
    </message>
    <message>
        <source>black dot, ratio %1</source>
        <translation>黒丸、%1倍</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>クロプキ</translation>
    </message>
    <message>
        <source>the dot</source>
        <translation>丸印</translation>
    </message>
    <message>
        <source>A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat there if the other rules allow it.</source>
        <translation>盤面の外の矢印付きの数は、その方向の斜めのマスの合計です。ほかのルールが許せば数字は重複してもかまいません。</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it adds up to %2.</source>
        <translation>この斜めの合計は%1のはずですが、%2になっています。</translation>
    </message>
    <message>
        <source>This diagonal must add up to %1, but it already has %2 and is not yet full.</source>
        <translation>この斜めの合計は%1のはずですが、空きマスを残してすでに%2です。</translation>
    </message>
    <message>
        <source>diagonal that adds up to %1</source>
        <translation>合計%1の斜め</translation>
    </message>
    <message>
        <source>Little killer</source>
        <translation>リトルキラー</translation>
    </message>
    <message>
        <source>the little killer diagonal</source>
        <translation>リトルキラーの斜め</translation>
    </message>
    <message>
        <source>The two diamonds of a lockout line differ by at least %1, and each digit between them is lower than both or higher than both.</source>
        <translation>ロックアウトラインの両端のひし形の差は%1以上で、間の数字は両端のどちらよりも小さいか、どちらよりも大きくなります。</translation>
    </message>
    <message>
        <source>The digits on this lockout line must lie outside the range of its diamonds, and no digit for the empty diamond allows that.</source>
        <translation>このロックアウトライン上の数字は両端のひし形の範囲外でなければなりませんが、空いているひし形にどの数字を入れても成り立ちません。</translation>
    </message>
    <message>
        <source>The diamonds of this lockout line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>このロックアウトラインのひし形の差は%1以上のはずですが、%2と%3では足りません。</translation>
    </message>
    <message>
        <source>This lockout line may hold no digit from %1 to %2, but it has %3.</source>
        <translation>このロックアウトラインに%1〜%2の数字は入れられませんが、%3があります。</translation>
    </message>
    <message>
        <source>Lockout line</source>
        <translation>ロックアウトライン</translation>
    </message>
    <message>
        <source>the lockout line</source>
        <translation>ロックアウトライン</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but %1 is not larger than %2.</source>
        <translation>この最大マスは隣より大きいはずですが、%1は%2より大きくありません。</translation>
    </message>
    <message>
        <source>This maximum cell must be larger than its neighbours, but nothing is smaller than %1.</source>
        <translation>この最大マスは隣より大きいはずですが、%1より小さい数字はありません。</translation>
    </message>
    <message>
        <source>The maximum cell must be larger than its neighbours, but nothing is larger than %1.</source>
        <translation>最大マスは隣より大きいはずですが、%1より大きい数字はありません。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>the maximum cell</source>
        <translation>最大マス</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but %1 is not smaller than %2.</source>
        <translation>この最小マスは隣より小さいはずですが、%1は%2より小さくありません。</translation>
    </message>
    <message>
        <source>This minimum cell must be smaller than its neighbours, but nothing is larger than %1.</source>
        <translation>この最小マスは隣より小さいはずですが、%1より大きい数字はありません。</translation>
    </message>
    <message>
        <source>The minimum cell must be smaller than its neighbours, but nothing is smaller than %1.</source>
        <translation>最小マスは隣より小さいはずですが、%1より小さい数字はありません。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>the minimum cell</source>
        <translation>最小マス</translation>
    </message>
    <message>
        <source>The three remainders must take turns on this modular line, but %1 and %2 are out of step.</source>
        <translation>このモジュラーラインでは3種類の余りが順に並ぶはずですが、%1と%2が合っていません。</translation>
    </message>
    <message>
        <source>Modular line</source>
        <translation>モジュラーライン</translation>
    </message>
    <message>
        <source>the modular line</source>
        <translation>モジュラーライン</translation>
    </message>
    <message>
        <source>All black dots are given, so %1 and %2 cannot stand side by side without one.</source>
        <translation>黒丸はすべて示されているので、%1と%2は黒丸なしでは隣り合えません。</translation>
    </message>
    <message>
        <source>All black dots given</source>
        <translation>黒丸はすべて表示</translation>
    </message>
    <message>
        <source>the rule that all black dots are given</source>
        <translation>黒丸をすべて示すルール</translation>
    </message>
    <message>
        <source>Every X and V is given: digits that share a side without one add up to neither 5 nor 10.</source>
        <translation>XとVはすべて示されています。印なしで隣り合う数字の合計は、5にも10にもなりません。</translation>
    </message>
    <message>
        <source>Every X and V is given, so %1 and %2, which add up to %3, cannot stand side by side without one.</source>
        <translation>XとVはすべて示されているので、合計が%3になる%1と%2は印なしでは隣り合えません。</translation>
    </message>
    <message>
        <source>All X and V given</source>
        <translation>XとVはすべて表示</translation>
    </message>
    <message>
        <source>the rule that every X and V is given</source>
        <translation>XVをすべて示すルール</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive, unless a dot stands between them.</source>
        <translation>隣り合う数字は、間に丸がない限り連続しません。</translation>
    </message>
    <message>
        <source>Digits that share a side may not be consecutive, but %1 and %2 are.</source>
        <translation>隣り合う数字は連続できませんが、%1と%2は連続しています。</translation>
    </message>
    <message>
        <source>Non-consecutive</source>
        <translation>非連続</translation>
    </message>
    <message>
        <source>the non-consecutive rule</source>
        <translation>非連続のルール</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>灰色の円があるマスには奇数が入ります。</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>灰色の四角があるマスには偶数が入ります。</translation>
    </message>
    <message>
        <source>This cell must be odd, but %1 is even.</source>
        <translation>このマスは奇数のはずですが、%1は偶数です。</translation>
    </message>
    <message>
        <source>This cell must be even, but %1 is odd.</source>
        <translation>このマスは偶数のはずですが、%1は奇数です。</translation>
    </message>
    <message>
        <source>odd cell</source>
        <translation>奇数マス</translation>
    </message>
    <message>
        <source>even cell</source>
        <translation>偶数マス</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇数・偶数</translation>
    </message>
    <message>
        <source>the odd or even cell</source>
        <translation>奇数・偶数マス</translation>
    </message>
    <message>
        <source>A palindrome reads the same from either end.</source>
        <translation>回文ラインは、どちらの端から読んでも同じです。</translation>
    </message>
    <message>
        <source>This palindrome must read the same from either end, but it has %1 where the other end has %2.</source>
        <translation>この回文ラインはどちらから読んでも同じはずですが、対になる位置が%1と%2です。</translation>
    </message>
    <message>
        <source>Palindrome</source>
        <translation>回文ライン</translation>
    </message>
    <message>
        <source>the palindrome</source>
        <translation>回文ライン</translation>
    </message>
    <message>
        <source>Odd and even digits take turns along a parity line.</source>
        <translation>パリティライン上では、奇数と偶数が交互に並びます。</translation>
    </message>
    <message>
        <source>Odd and even digits must take turns on this parity line, but %1 and %2 are out of step.</source>
        <translation>このパリティラインでは奇数と偶数が交互に並ぶはずですが、%1と%2が合っていません。</translation>
    </message>
    <message>
        <source>Parity line</source>
        <translation>パリティライン</translation>
    </message>
    <message>
        <source>the parity line</source>
        <translation>パリティライン</translation>
    </message>
    <message>
        <source>A cell with small digits printed along its foot holds one of them.</source>
        <translation>下端に小さな数字が印刷されたマスには、そのどれかが入ります。</translation>
    </message>
    <message>
        <source>This cell must hold one of its printed digits (%1), and %2 is not among them.</source>
        <translation>このマスには印刷された数字（%1）のどれかが入りますが、%2は含まれていません。</translation>
    </message>
    <message>
        <source>printed digits %1</source>
        <translation>印刷された数字 %1</translation>
    </message>
    <message>
        <source>Printed candidates</source>
        <translation>印刷された候補</translation>
    </message>
    <message>
        <source>the printed candidates</source>
        <translation>印刷された候補</translation>
    </message>
    <message>
        <source>Each digit in a circle on a corner is among the four cells round it, as often as it is listed.</source>
        <translation>角の丸に書かれた数字は、書かれた回数だけ周りの4マスに入ります。</translation>
    </message>
    <message>
        <source>The cells round this circle must hold %1, and there is no room left for that.</source>
        <translation>この丸の周りのマスには%1が入るはずですが、もう場所がありません。</translation>
    </message>
    <message>
        <source>circle with %1</source>
        <translation>%1の丸</translation>
    </message>
    <message>
        <source>Quadruple</source>
        <translation>クアドラプル</translation>
    </message>
    <message>
        <source>the circle</source>
        <translation>角の丸</translation>
    </message>
    <message>
        <source>The heavy borders cut a region sum line into pieces, and all pieces of one line add up to the same total.</source>
        <translation>エリアサムラインは太線で区切られ、1本の線のどの区間も合計が同じになります。</translation>
    </message>
    <message>
        <source>The pieces of this region sum line can no longer all add up to the same total.</source>
        <translation>このエリアサムラインの各区間の合計は、もうそろえられません。</translation>
    </message>
    <message>
        <source>The pieces of this region sum line must add up to the same total, but one makes %1 and another already has %2.</source>
        <translation>このエリアサムラインの各区間は合計が同じはずですが、ある区間は%1で、別の区間はすでに%2です。</translation>
    </message>
    <message>
        <source>Region sum line</source>
        <translation>エリアサムライン</translation>
    </message>
    <message>
        <source>the region sum line</source>
        <translation>エリアサムライン</translation>
    </message>
    <message>
        <source>A renban line holds a run of consecutive digits, in any order and without repeats.</source>
        <translation>連番ラインには、連続する数字が順不同で重複なく入ります。</translation>
    </message>
    <message>
        <source>This renban line may not repeat a digit, but it has the %1 twice.</source>
        <translation>この連番ラインで数字は重複できませんが、%1が2つあります。</translation>
    </message>
    <message>
        <source>This renban line must be a run of %1 digits, but %2 and %3 are too far apart for that.</source>
        <translation>この連番ラインは連続する%1個の数字のはずですが、%2と%3は離れすぎています。</translation>
    </message>
    <message>
        <source>Renban line</source>
        <translation>連番ライン</translation>
    </message>
    <message>
        <source>the renban line</source>
        <translation>連番ライン</translation>
    </message>
    <message>
        <source>This row indexer says in which row of its column the %1 stands, but the digits do not agree.</source>
        <translation>この行インデックスは%1が同じ列の何行目に入るかを示しますが、数字が合っていません。</translation>
    </message>
    <message>
        <source>Row indexer</source>
        <translation>行インデックス</translation>
    </message>
    <message>
        <source>the row indexer</source>
        <translation>行インデックス</translation>
    </message>
    <message>
        <source>A sandwich number outside the grid is the sum of the digits between the 1 and the %1 of its row or column.</source>
        <translation>盤面の外のサンドイッチの数は、その行や列で1と%1にはさまれた数字の合計です。</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, but it adds up to %2.</source>
        <translation>このサンドイッチの合計は%1のはずですが、%2になっています。</translation>
    </message>
    <message>
        <source>This sandwich must add up to %1, which it no longer can.</source>
        <translation>このサンドイッチの合計は%1のはずですが、もう作れません。</translation>
    </message>
    <message>
        <source>sandwich of %1</source>
        <translation>サンドイッチ%1</translation>
    </message>
    <message>
        <source>Sandwich</source>
        <translation>サンドイッチ</translation>
    </message>
    <message>
        <source>the sandwich</source>
        <translation>サンドイッチ</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, but it is %2.</source>
        <translation>ここから見えるビルは%1棟のはずですが、%2棟です。</translation>
    </message>
    <message>
        <source>The number of skyscrapers in view here must be %1, which it no longer can.</source>
        <translation>ここから見えるビルは%1棟のはずですが、もうそうできません。</translation>
    </message>
    <message>
        <source>skyscraper number %1</source>
        <translation>ビルの数%1</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>the skyscraper number</source>
        <translation>ビルの数</translation>
    </message>
    <message>
        <source>Digits rise or stay the same along a slow thermometer, starting from its bulb.</source>
        <translation>スロー温度計では、球から先へ数字が増えるか、同じままです。</translation>
    </message>
    <message>
        <source>This slow thermometer must never fall from its bulb, but the %1 comes before %2.</source>
        <translation>このスロー温度計は球から先へ数字が減ってはいけませんが、%1のあとに%2があります。</translation>
    </message>
    <message>
        <source>bulb of a slow thermometer</source>
        <translation>スロー温度計の球</translation>
    </message>
    <message>
        <source>Slow thermometer</source>
        <translation>スロー温度計</translation>
    </message>
    <message>
        <source>the slow thermometer</source>
        <translation>スロー温度計</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, starting from its bulb.</source>
        <translation>温度計では、球から先へ数字が増えていきます。</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but it has the %1 twice.</source>
        <translation>この温度計は球から先へ数字が増えるはずですが、%1が2つあります。</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too low for the cells before it.</source>
        <translation>この温度計は球から先へ数字が増えるはずですが、%1では小さすぎて手前のマスを埋められません。</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 is too high for the cells after it.</source>
        <translation>この温度計は球から先へ数字が増えるはずですが、%1では大きすぎて先のマスを埋められません。</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but the %1 comes before %2.</source>
        <translation>この温度計は球から先へ数字が増えるはずですが、%1のあとに%2があります。</translation>
    </message>
    <message>
        <source>This thermometer must rise from its bulb, but there are too few digits between %1 and %2 for the cells between them.</source>
        <translation>この温度計は球から先へ数字が増えるはずですが、%1と%2の間の数字が、間のマスの数に足りません。</translation>
    </message>
    <message>
        <source>bulb of a thermometer</source>
        <translation>温度計の球</translation>
    </message>
    <message>
        <source>Thermometer</source>
        <translation>温度計</translation>
    </message>
    <message>
        <source>the thermometer</source>
        <translation>温度計</translation>
    </message>
    <message>
        <source>Neighbours on a whisper line differ by at least %1.</source>
        <translation>ウィスパーライン上で隣り合う数字の差は%1以上です。</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but no digit is that far from %2.</source>
        <translation>このウィスパーラインで隣り合う数字の差は%1以上のはずですが、%2とそれだけ離れた数字はありません。</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, but %2 and %3 are closer.</source>
        <translation>このウィスパーラインで隣り合う数字の差は%1以上のはずですが、%2と%3では足りません。</translation>
    </message>
    <message>
        <source>Neighbours on this whisper line must differ by at least %1, so nothing fits between the %2 and the %3.</source>
        <translation>このウィスパーラインで隣り合う数字の差は%1以上なので、%2と%3の間に入る数字がありません。</translation>
    </message>
    <message>
        <source>whisper line of %1</source>
        <translation>差%1以上のウィスパーライン</translation>
    </message>
    <message>
        <source>Whisper line</source>
        <translation>ウィスパーライン</translation>
    </message>
    <message>
        <source>the whisper line</source>
        <translation>ウィスパーライン</translation>
    </message>
    <message>
        <source>This X-sum must be %1, which it no longer can.</source>
        <translation>このXサムは%1のはずですが、もう作れません。</translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, but the first %n digit(s) add up to %2.</source>
        <translation>
            <numerusform>このXサムは%1のはずですが、最初の%n個の合計は%2です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This X-sum must be %1, which the first %n digit(s) can no longer make.</source>
        <translation>
            <numerusform>このXサムは%1のはずですが、最初の%n個ではもう作れません。</numerusform>
        </translation>
    </message>
    <message>
        <source>X-sum of %1</source>
        <translation>Xサム%1</translation>
    </message>
    <message>
        <source>X-sum</source>
        <translation>Xサム</translation>
    </message>
    <message>
        <source>the X-sum</source>
        <translation>Xサム</translation>
    </message>
    <message>
        <source>The digits on either side of an X add up to 10.</source>
        <translation>Xをはさむ2つの数字の合計は10です。</translation>
    </message>
    <message>
        <source>The digits on either side of a V add up to 5.</source>
        <translation>Vをはさむ2つの数字の合計は5です。</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, which no digit does with %3.</source>
        <translation>この%1の数字の合計は%2のはずですが、%3と足してそうなる数字はありません。</translation>
    </message>
    <message>
        <source>The digits at this %1 must add up to %2, but they add up to %3.</source>
        <translation>この%1の数字の合計は%2のはずですが、%3になっています。</translation>
    </message>
    <message>
        <source>XV</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>the X or V</source>
        <translation>XVの印</translation>
    </message>
    <message>
        <source>On a zipper line with a middle cell, any two digits that are equally far from it add up to the middle digit.</source>
        <translation>中央のマスがあるジッパーラインでは、中央から同じ距離にある2つの数字の合計が中央の数字になります。</translation>
    </message>
    <message>
        <source>On a zipper line without a middle cell, any two digits that are equally far from its ends add up to the same total.</source>
        <translation>中央のマスがないジッパーラインでは、両端から同じ距離にある2つの数字の合計がどれも同じになります。</translation>
    </message>
    <message>
        <source>Each pair on this zipper line must add up to the %1 in its middle, but one cannot.</source>
        <translation>このジッパーラインの各ペアの合計は中央の%1のはずですが、そうできないペアがあります。</translation>
    </message>
    <message>
        <source>The pairs on this zipper line can no longer all add up to the same total.</source>
        <translation>このジッパーラインの各ペアの合計は、もうそろえられません。</translation>
    </message>
    <message>
        <source>Zipper line</source>
        <translation>ジッパーライン</translation>
    </message>
    <message>
        <source>the zipper line</source>
        <translation>ジッパーライン</translation>
    </message>
    <message>
        <source>No two digits on a nabner line are equal or consecutive, however far apart they stand.</source>
        <translation>ナブナーライン上の数字は、どれだけ離れていても、同じにも連続にもなりません。</translation>
    </message>
    <message>
        <source>This nabner line may not repeat a digit, but it has the %1 twice.</source>
        <translation>このナブナーラインで数字は重複できませんが、%1が2つあります。</translation>
    </message>
    <message>
        <source>This nabner line may not hold consecutive digits, but it has %1 and %2.</source>
        <translation>このナブナーラインに連続する数字は入れられませんが、%1と%2があります。</translation>
    </message>
    <message>
        <source>Nabner line</source>
        <translation>ナブナーライン</translation>
    </message>
    <message>
        <source>the nabner line</source>
        <translation>ナブナーライン</translation>
    </message>
    <message>
        <source>The digits along an arrow add up to the number in its pill. That number is read from left to right, or downwards.</source>
        <translation>矢印上の数字の合計は、長丸の中の数になります。その数は左から右、または上から下に読みます。</translation>
    </message>
    <message>
        <source>Number the cells of a box in reading order. A blue cell names the cell in which its own number goes: a blue 5 in cell 1 puts that box’s 1 in cell 5.</source>
        <translation>ブロックのマスに左上から順に番号を付けます。青いマスは、自分の番号が入るマスを示します。1番目のマスが青い5なら、そのブロックの1は5番目のマスに入ります。</translation>
    </message>
    <message>
        <source>A red cell names the column in which its own column number goes. A red 5 in column 1 puts that row’s 1 in column 5.</source>
        <translation>赤いマスは、自分の列の番号が入る列を示します。1列目が赤い5なら、その行の1は5列目に入ります。</translation>
    </message>
    <message>
        <source>Any three successive cells of an entropic line hold one low digit (up to %1), one middle digit and one high digit (from %2).</source>
        <translation>エントロピーライン上で連続する3マスには、小（%1以下）・中・大（%2以上）の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point out is larger than each digit that they point at.</source>
        <translation>外向きの矢印があるマスの数字は、矢印の先にあるどの数字よりも大きくなります。</translation>
    </message>
    <message>
        <source>The digit in a cell with arrows that point in is smaller than each digit that they come from.</source>
        <translation>内向きの矢印があるマスの数字は、矢印の元にあるどの数字よりも小さくなります。</translation>
    </message>
    <message>
        <source>Any three successive digits of a modular line leave three different remainders when divided by 3, as 1, 5 and 9 do.</source>
        <translation>モジュラーライン上で連続する3つの数字は、1・5・9のように、3で割った余りがすべて異なります。</translation>
    </message>
    <message>
        <source>All black dots are given: where two digits share a side without a dot, neither is twice the other. If the black dots have numbers, those ratios are barred instead.</source>
        <translation>黒丸はすべて示されています。丸なしで隣り合う数字は、一方が他方の2倍にはなりません。黒丸に数が付いている場合は、代わりにその比が禁止されます。</translation>
    </message>
    <message>
        <source>A green cell names the row in which its own row number goes. A green 5 in row 1 puts that column’s 1 in row 5.</source>
        <translation>緑のマスは、自分の行の番号が入る行を示します。1行目が緑の5なら、その列の1は5行目に入ります。</translation>
    </message>
    <message>
        <source>Digits are the heights of skyscrapers. A skyscraper number says how many can be seen from there along its row or column, where taller ones hide shorter ones.</source>
        <translation>数字はビルの高さです。ビルの数は、そこから行や列を見たときに見えるビルの個数です。高いビルは奥の低いビルを隠します。</translation>
    </message>
    <message>
        <source>Read a row or column from its X-sum. The first digit says how many digits, itself included, add up to that sum.</source>
        <translation>行や列をXサムの側から読みます。最初の数字は、自分を含めて何個の数字を足すとその合計になるかを示します。</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>合計：%1</translation>
    </message>
    <message>
        <source>Least difference: %1</source>
        <translation>最小の差：%1</translation>
    </message>
    <message>
        <source>Digits: %1</source>
        <translation>数字：%1</translation>
    </message>
    <message>
        <source>Arrow from a pill</source>
        <translation>長丸のアロー</translation>
    </message>
    <message>
        <source>Cells of the pill: %1</source>
        <translation>長丸のマス数：%1</translation>
    </message>
    <message>
        <source>White dot</source>
        <translation>白丸</translation>
    </message>
    <message>
        <source>Difference: %1</source>
        <translation>差：%1</translation>
    </message>
    <message>
        <source>Black dot</source>
        <translation>黒丸</translation>
    </message>
    <message>
        <source>Ratio: %1</source>
        <translation>倍率：%1</translation>
    </message>
    <message>
        <source>X, a sum of 10</source>
        <translation>X（合計10）</translation>
    </message>
    <message>
        <source>V, a sum of 5</source>
        <translation>V（合計5）</translation>
    </message>
    <message>
        <source>Odd cell</source>
        <translation>奇数マス</translation>
    </message>
    <message>
        <source>Even cell</source>
        <translation>偶数マス</translation>
    </message>
    <message>
        <source>In sight: %1</source>
        <translation>見える数：%1</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>ジグソーのエリア</translation>
    </message>
</context>
<context>
    <name>RulesTeacher</name>
    <message>
        <source>Regions</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>The heavy lines make irregular regions in place of the boxes.</source>
        <translation>ブロックの代わりに、太線で囲まれた不規則な形のエリアがあります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each region&lt;/g&gt; holds every digit once, as each row and column does.</source>
        <translation>行や列と同じく、&lt;g&gt;各エリア&lt;/g&gt;にもすべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>対角線</translation>
    </message>
    <message>
        <source>Rows, columns and boxes follow the classic rules.</source>
        <translation>行・列・ブロックのルールは標準と同じです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the two long diagonals&lt;/g&gt; also holds every digit once.</source>
        <translation>さらに、&lt;g&gt;2本の対角線&lt;/g&gt;にもすべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each of the four shaded windows&lt;/g&gt; also holds every digit once.</source>
        <translation>さらに、&lt;g&gt;網掛けされた4つのウィンドウ&lt;/g&gt;にもすべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Five grids</source>
        <translation>5つのグリッド</translation>
    </message>
    <message>
        <source>Each of the five grids follows the classic rules. A row or a column ends at the edge of its own grid.</source>
        <translation>5つのグリッドは、それぞれ標準のルールに従います。行と列は、そのグリッドの端までです。</translation>
    </message>
    <message>
        <source>Where two grids overlap, &lt;g&gt;one box&lt;/g&gt; belongs to both. What you find in one grid then helps you in the other.</source>
        <translation>2つのグリッドが重なる所では、&lt;g&gt;1つのブロック&lt;/g&gt;を共有します。一方でわかったことが、もう一方の手がかりになります。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Fill every empty cell with a digit from 1 to 9.</source>
        <translation>空いているすべてのマスに、1から9の数字を入れます。</translation>
    </message>
    <message>
        <source>The bold digits are given, and never change. There are three rules, and no arithmetic.</source>
        <translation>太字の数字は初めから決まっていて、変えられません。ルールは3つだけで、計算は要りません。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each row&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;横の各行&lt;/g&gt;には、1から9の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>&lt;g&gt;Each column&lt;/g&gt; holds every digit from 1 to 9, once each.</source>
        <translation>&lt;g&gt;縦の各列&lt;/g&gt;には、1から9の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>The heavy lines make nine boxes. &lt;g&gt;Each box&lt;/g&gt; also holds every digit from 1 to 9, once each.</source>
        <translation>盤面は太線で9つのブロックに分かれています。&lt;g&gt;各ブロック&lt;/g&gt;にも、1から9の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Only one way to fill the board keeps all three rules, and you never need to guess.</source>
        <translation>3つのルールをすべて満たす埋め方は1通りだけで、当てずっぽうは必要ありません。</translation>
    </message>
    <message>
        <source>A first digit</source>
        <translation>最初の数字</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>やってみましょう</translation>
    </message>
    <message>
        <source>Select a cell, and type a digit or press it on the keypad. In the Note mode it is written small, as a reminder of what may go there.</source>
        <translation>マスを選び、数字キーかキーパッドで入力します。「メモ」モードでは、入りそうな数字の覚え書きとして小さく書き込まれます。</translation>
    </message>
    <message>
        <source>Undo takes back any move. When you are stuck, press Hint.</source>
        <translation>どの手も「元に戻す」で取り消せます。行き詰まったら「ヒント」を押してください。</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>The dashed lines make cages. A cage’s digits add up to the number in its corner, and none of them repeats.</source>
        <translation>破線で囲まれた部分がケージです。ケージ内の数字の合計は隅に書かれた数になり、同じ数字は重複しません。</translation>
    </message>
    <message>
        <source>Here, &lt;g&gt;%1 = %2&lt;/g&gt;.</source>
        <translation>ここでは&lt;g&gt;%1 = %2&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>The classic rules still hold.</source>
        <translation>標準のルールもそのまま適用されます。</translation>
    </message>
    <message>
        <source>The rule of 45</source>
        <translation>45の法則</translation>
    </message>
    <message>
        <source>The digits from 1 to 9 add up to 45, and so does &lt;g&gt;every box&lt;/g&gt;, row and column.</source>
        <translation>1から9までの合計は45です。そのため、&lt;g&gt;どのブロック&lt;/g&gt;も、どの行や列も、合計は45になります。</translation>
    </message>
    <message>
        <source>Compare 45 with the sums of the cages there. The difference often gives away a cell that sticks in or out.</source>
        <translation>そこにあるケージの合計と45を比べましょう。その差から、入り込んだマスやはみ出したマスの数字がわかることがよくあります。</translation>
    </message>
</context>
<context>
    <name>SettingWords</name>
    <message>
        <source>%1 puts %2 in %3.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>「%1」で%3に%2が入ります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 narrows down %n cells.</source>
        <translation>
            <numerusform>「%1」で%nマスの候補が絞られます。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 narrows down %2.</source>
        <translation>「%1」で{and:%2}の候補が絞られます。</translation>
    </message>
    <message>
        <source>%1 rules out %2 in %3.</source>
        <translation>「%1」で{and:%3}から{and:%2}が除外されます。</translation>
    </message>
    <message>
        <source>It has %1 solutions.</source>
        <translation>解は%1個あります。</translation>
    </message>
    <message>
        <source>It has at least %1 solutions.</source>
        <translation>解は少なくとも%1個あります。</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>解がありません。</translation>
    </message>
    <message>
        <source>It has one solution.</source>
        <translation>解は1つです。</translation>
    </message>
    <message>
        <source>The search gave up before it could tell if there is a solution.</source>
        <translation>解があるかわかる前に、探索を打ち切りました。</translation>
    </message>
    <message>
        <source>It has a solution, but the search gave up on finding another.</source>
        <translation>解はありますが、別の解の探索は打ち切りました。</translation>
    </message>
    <message>
        <source>Every given and clue is needed.</source>
        <translation>初期数字と制約はすべて必要です。</translation>
    </message>
    <message>
        <source>%1 is not needed.</source>
        <translation>%1は不要です。</translation>
    </message>
    <message>
        <source>These are not needed, and can all go: %1.</source>
        <translation>次のものは不要で、すべて取り除けます：%1。</translation>
    </message>
    <message>
        <source>Any one of these can go: %1.</source>
        <translation>次のうち、どれか1つを取り除けます：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n of them can go together.</source>
        <translation>
            <numerusform>そのうち%n個は同時に取り除けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search gave up on %1.</source>
        <translation>%1については、探索を打ち切りました。</translation>
    </message>
    <message>
        <source>Its level is %1, and Nonet’s techniques do not get to the end.</source>
        <translation>レベルは%1で、Nonetのテクニックでは最後まで解けません。</translation>
    </message>
    <message>
        <source>Every cell is given, so there is nothing to solve.</source>
        <translation>すべてのマスが初期数字なので、解くところがありません。</translation>
    </message>
    <message>
        <source>Its level is %1, and it takes one step.</source>
        <translation>レベルは%1で、1ステップで解けます。</translation>
    </message>
    <message numerus="yes">
        <source>Its level is %1, and it takes %n steps.</source>
        <translation>
            <numerusform>レベルは%1で、%nステップで解けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first digit needs no groundwork.</source>
        <translation>最初の数字は、下準備なしで決まります。</translation>
    </message>
    <message numerus="yes">
        <source>The first digit takes %n steps.</source>
        <translation>
            <numerusform>最初の数字が決まるまでに%nステップかかります。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the key to it.</source>
        <translation>鍵になるのは次の一手です。</translation>
    </message>
    <message>
        <source>The digit follows.</source>
        <translation>そこから数字が決まります。</translation>
    </message>
    <message>
        <source>The hardest step is number %1, when %2 of the %3 cells are filled.</source>
        <translation>いちばん難しいのは%1番目のステップで、%3マス中%2マスが埋まった時点です。</translation>
    </message>
    <message>
        <source>Step %1 of %2 has an effort of %3.</source>
        <translation>全%2ステップ中の%1番目で、手間は%3です。</translation>
    </message>
    <message>
        <source>It already has one solution, and its level is %1.</source>
        <translation>解はすでに1つで、レベルは%1です。</translation>
    </message>
    <message>
        <source>To make it harder, take something away.</source>
        <translation>難しくするには、何かを取り除いてください。</translation>
    </message>
    <message>
        <source>With %1 more it has one solution, and its level is %2.</source>
        <extracomment>%1 is &quot;one given&quot; or &quot;3 clues&quot;.</extracomment>
        <translation>%1を加えると解が1つになり、レベルは%2です。</translation>
    </message>
    <message>
        <source>No way was found to make it %1.</source>
        <translation>%1にする方法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Fewer will not do.</source>
        <translation>これより少なくはできません。</translation>
    </message>
    <message>
        <source>These are the fewest found, but fewer may do.</source>
        <translation>見つかった中では最少ですが、もっと少なくできるかもしれません。</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>探索を中止しました。</translation>
    </message>
    <message>
        <source>It has no solution, so adding to it cannot help. Mend the clash first.</source>
        <translation>解がないので、何を加えても解決しません。先に矛盾を直してください。</translation>
    </message>
    <message>
        <source>The search gave up before it found a solution. Add a few givens and try again.</source>
        <translation>解が見つかる前に探索を打ち切りました。初期数字をいくつか加えて、もう一度試してください。</translation>
    </message>
    <message>
        <source>No clues of that rule were found that finish it. Try givens, another rule, a higher level or no symmetry.</source>
        <translation>このルールの制約では、問題を完成できるものが見つかりませんでした。初期数字、別のルール、より高いレベル、または対称性なしで試してください。</translation>
    </message>
</context>
<context>
    <name>SharedDigitWords</name>
    <message>
        <source>So the two &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>したがって、この2マスには&lt;g&gt;同じ数字が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>That leaves only &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>残るのは&lt;b&gt;{and:%1}&lt;/b&gt;だけです。</translation>
    </message>
    <message>
        <source>Pick a cell in &lt;g&gt;%2&lt;/g&gt;. Whichever digit it holds, ask where that digit can go in %1.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;のマスを1つ選び、その数字が何であれ、%1ではどこに入るか考えましょう。</translation>
    </message>
    <message>
        <source>%3 must match %1, which cannot be %2. So it &lt;r&gt;cannot be %2&lt;/r&gt; either.</source>
        <translation>%3は%1と同じ数字になり、%1に{and:%2}は入りません。したがって、%3にも&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>None of those can be %1, so %2 &lt;r&gt;cannot be %1&lt;/r&gt; either.</source>
        <translation>そのどれにも{and:%1}は入らないので、%2にも&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;hold the same digit&lt;/g&gt;.</source>
        <translation>したがって、{and:%1}には&lt;g&gt;同じ数字が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Whichever digit &lt;g&gt;%1&lt;/g&gt; holds, &lt;a&gt;%2&lt;/a&gt; needs it too.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;の数字が何であれ、&lt;a&gt;%2&lt;/a&gt;にもその数字が必要です。</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit.</source>
        <translation>その数字は{or:%1}なので、それ以外の数字で埋まっているマスには入りません。</translation>
    </message>
    <message>
        <source>That digit is %1, which does not fit at %2.</source>
        <translation>その数字は{or:%1}なので、{and:%2}には入りません。</translation>
    </message>
    <message>
        <source>That digit is %1, so it cannot be in a cell that is filled with any other digit. Nor does it fit at %2.</source>
        <translation>その数字は{or:%1}なので、それ以外の数字で埋まっているマスには入りません。{and:%2}にも入りません。</translation>
    </message>
    <message>
        <source>%1 blocks %2 through %3.</source>
        <translation>%1は、{or:%3}を通じて{and:%2}を妨げます。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digit, and blocks %2 through %3.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;にも同じ数字が入り、{or:%3}を通じて{and:%2}を妨げます。</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from %3 because of %4. So our digit is not at %1.</source>
        <translation>%1は&lt;v&gt;%2&lt;/v&gt;と同じ数字になり、&lt;v&gt;%2&lt;/v&gt;は{or:%4}のため%3と違う数字になります。したがって、この数字は%1には入りません。</translation>
    </message>
    <message>
        <source>%1 matches &lt;v&gt;%2&lt;/v&gt;, and &lt;v&gt;%2&lt;/v&gt; must differ from &lt;g&gt;%3&lt;/g&gt;, which holds our digit too, because of %4. So our digit is not at %1.</source>
        <translation>%1は&lt;v&gt;%2&lt;/v&gt;と同じ数字になり、&lt;v&gt;%2&lt;/v&gt;は{or:%4}のため、この数字が入る&lt;g&gt;%3&lt;/g&gt;と違う数字になります。したがって、この数字は%1には入りません。</translation>
    </message>
</context>
<context>
    <name>SideWords</name>
    <message>
        <source>%1 has only two places for %2. The one at %3 is on %4, so the one at %5 goes on %6.</source>
        <translation>%1で%2の入る場所は2つだけです。%3が%4なので、%5は%6になります。</translation>
    </message>
    <message>
        <source>%1 can only be %2. Its %3 is on %4, so its %5 goes on %6.</source>
        <translation>%1の候補は{and:%2}だけです。%3が%4なので、%5は%6になります。</translation>
    </message>
    <message>
        <source>If %1 is right, %2 is %3.</source>
        <translation>%1が正解なら、%2は%3です。</translation>
    </message>
</context>
<context>
    <name>SingleDigitWords</name>
    <message numerus="yes">
        <source>Either way, %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>どちらの場合も、{and:%1}に&lt;r&gt;%2は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has only two places for %2: %3.</source>
        <translation>%1で%2を入れられるのは、{and:%3}の2か所だけです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only two places for %2. Look for another such pair, with one end in the same row, column or box as one of these.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で%2の入る場所は2つだけです。同じようなペアで、片方の端がこのどちらかと同じ行・列・ブロックにあるものを探しましょう。</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3.</source>
        <translation>&lt;b&gt;それぞれの片方&lt;/b&gt;は{and:%2}にあります。%1により、この2マスが両方とも%3になることはありません。</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3.</source>
        <translation>&lt;b&gt;それぞれの片方&lt;/b&gt;は、同じ%1にあります（{and:%2}）。この2マスが両方とも%3になることはありません。</translation>
    </message>
    <message>
        <source>Then %1 or %2 has to put its %3 in its other place.</source>
        <translation>すると、%1か%2では、%3がもう一方の場所に入ります。</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%2&lt;/g&gt; or &lt;g&gt;%3&lt;/g&gt; must be %1.</source>
        <translation>つまり、&lt;g&gt;%2&lt;/g&gt;か&lt;g&gt;%3&lt;/g&gt;には必ず%1が入ります。</translation>
    </message>
    <message>
        <source>Look at the shape that the places for %2 make in &lt;g&gt;%1&lt;/g&gt;, and for a line elsewhere that has only two.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で%2の入る場所が作る形に注目し、入る場所が2つだけの行や列をほかに探しましょう。</translation>
    </message>
    <message>
        <source>In %1, every place for %2 lies &lt;v&gt;either in %3 or in %4&lt;/v&gt;.</source>
        <translation>%1で%2の入る場所は、すべて&lt;v&gt;%3か%4&lt;/v&gt;にあります。</translation>
    </message>
    <message>
        <source>If %7 has its %1 at &lt;b&gt;%2&lt;/b&gt;, that blocks %3. Then %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>%7の%1が&lt;b&gt;%2&lt;/b&gt;に入ると、%3を妨げます。すると%4の%1は%5に入り、{and:%6}を妨げます。</translation>
    </message>
    <message>
        <source>If %5 has its %1 at &lt;g&gt;%2&lt;/g&gt; instead, that blocks %3 directly, through %4.</source>
        <translation>一方、%5の%1が&lt;g&gt;%2&lt;/g&gt;に入ると、{or:%4}を通じて{and:%3}を直接妨げます。</translation>
    </message>
</context>
<context>
    <name>SingleWords</name>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt;: it is nearly done.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;を見てください。もう少しで埋まります。</translation>
    </message>
    <message>
        <source>%1 has one empty cell left, and the only digit that it lacks is %2.</source>
        <translation>%1の空きマスはあと1つで、足りない数字は%2だけです。</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>したがって、%1には&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>One of the digits missing from &lt;g&gt;%1&lt;/g&gt; has only one place to go.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に足りない数字の中に、入る場所が1つしかないものがあります。</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1には%2が必要です。</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; at %2.</source>
        <translation>{and:%2}では、%1はすでに&lt;r&gt;除外されています&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That leaves only %1, so it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>残るのは%1だけなので、ここに&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks all but one of its empty cells.</source>
        <translation>&lt;b&gt;%2の%1&lt;/b&gt;と重複しない空きマスは、1つしかありません。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 at %2&lt;/b&gt; blocks part of it.</source>
        <translation>&lt;b&gt;%2の%1&lt;/b&gt;と重複するため、一部の空きマスには入れられません。</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has only one digit left that it can be.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、入れられる数字が1つしかないマスがあります。</translation>
    </message>
    <message>
        <source>Which digits could go in %1?</source>
        <translation>%1には、どの数字を入れられるでしょうか？</translation>
    </message>
    <message>
        <source>%1 already has &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1にはすでに&lt;b&gt;{and:%2}&lt;/b&gt;があります。</translation>
    </message>
    <message>
        <source>Its cage already has &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>同じケージにはすでに&lt;b&gt;{and:%1}&lt;/b&gt;があります。</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>このマスでは、%1はすでに&lt;r&gt;除外されています&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 have already been &lt;r&gt;ruled out&lt;/r&gt; here.</source>
        <translation>このマスでは、{and:%1}はすでに&lt;r&gt;除外されています&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Only one digit is left, so the cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>残る数字は1つだけなので、このマスには&lt;g&gt;%1が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>At %1, that is because of %2.</source>
        <translation>{and:%1}については、{or:%2}がその理由です。</translation>
    </message>
    <message>
        <source>Because of %1, it cannot repeat &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1により、&lt;b&gt;{and:%2}&lt;/b&gt;は入れられません。</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all its empty cells but one.</source>
        <translation>その空きマスは1つを除いて、%1がすでに&lt;r&gt;除外されています&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The %1 has already been &lt;r&gt;ruled out&lt;/r&gt; of all the rest but one.</source>
        <translation>残りのマスも1つを除いて、%1がすでに&lt;r&gt;除外されています&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>&lt;b&gt;{and:%2}にある%1&lt;/b&gt;と重複しない空きマスは、1つしかありません。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1 in %2&lt;/b&gt; block part of it.</source>
        <translation>&lt;b&gt;{and:%2}にある%1&lt;/b&gt;と重複するため、一部の空きマスには入れられません。</translation>
    </message>
</context>
<context>
    <name>SkLoopWords</name>
    <message>
        <source>Find four filled cells that make a rectangle in &lt;g&gt;%1&lt;/g&gt;, and count the digits that can go beside them in their boxes.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;で長方形を作る4つの埋まったマスを見つけ、各ブロック内でその縦横に入れられる数字を数えましょう。</translation>
    </message>
    <message>
        <source>%1 cross %2 at &lt;v&gt;four filled cells&lt;/v&gt;. Take the empty cells of those lines that lie in the same boxes as these four. They make a loop of &lt;g&gt;%3 cells&lt;/g&gt;.</source>
        <translation>{and:%1}は、{and:%2}と&lt;v&gt;4つの埋まったマス&lt;/v&gt;で交わります。これらの行・列の空きマスのうち、その4マスと同じブロックにあるものに注目します。それらは&lt;g&gt;%3マス&lt;/g&gt;のループになります。</translation>
    </message>
</context>
<context>
    <name>SkillWords</name>
    <message>
        <source>Taken as known</source>
        <translation>習得済みと見なす</translation>
    </message>
    <message>
        <source>Needs a hint; practise now</source>
        <translation>ヒントが必要・要練習</translation>
    </message>
    <message>
        <source>Needs a hint</source>
        <translation>ヒントが必要</translation>
    </message>
    <message>
        <source>Found slowly; practise now</source>
        <translation>時間をかけて発見・要練習</translation>
    </message>
    <message>
        <source>Found slowly</source>
        <translation>時間をかけて発見</translation>
    </message>
    <message>
        <source>Found unaided; practise now</source>
        <translation>自力で発見・要練習</translation>
    </message>
    <message>
        <source>Found unaided</source>
        <translation>自力で発見</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>未経験</translation>
    </message>
    <message>
        <source>This rests on the level that you chose, or on the placement test.</source>
        <translation>選んだレベルか、レベル判定テストの結果に基づいています。</translation>
    </message>
    <message numerus="yes">
        <source>You found it unaided %Ln time(s).</source>
        <translation>
            <numerusform>自力で%Ln回見つけました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found it slowly %Ln time(s).</source>
        <translation>
            <numerusform>時間をかけて%Ln回見つけました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took a hint for it %Ln time(s).</source>
        <translation>
            <numerusform>ヒントを%Ln回使いました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You entered a wrong digit in its place %Ln time(s).</source>
        <translation>
            <numerusform>使うべき場面で、間違った数字を%Ln回入れました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more digit(s) may have come from it.</source>
        <translation>
            <numerusform>ほかに%Ln個の数字を、これで求めた可能性があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In practice you found it alone in %1 of %Ln attempt(s).</source>
        <translation>
            <numerusform>練習では%Ln回中%1回、自力で見つけました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map fills in as you play: Nonet sees which techniques your digits needed.</source>
        <translation>プレイするほどマップが埋まります。入れた数字にどのテクニックが必要だったかを、Nonetが調べます。</translation>
    </message>
    <message numerus="yes">
        <source>You know %Ln technique(s). The next to work on: %1.</source>
        <translation>
            <numerusform>%Ln個のテクニックを習得しています。次の課題：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>For killers</source>
        <translation>キラー用</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>ジグソー用</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>その他の制約用</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Pattern overlay is for classic 9x9 puzzles only.</source>
        <translation>パターンオーバーレイは、標準の9×9の問題専用です。</translation>
    </message>
    <message>
        <source>interchangeable values: %1</source>
        <translation>入れ替え可能な数字：%1</translation>
    </message>
    <message>
        <source>logic pass; cells filled: %1, candidates dropped: %2</source>
        <translation>論理による処理（埋めたマス：%1、除外した候補：%2）</translation>
    </message>
    <message>
        <source>pattern overlay; patterns for 1 to 9: %1</source>
        <translation>パターンオーバーレイ（1～9のパターン数：%1）</translation>
    </message>
    <message>
        <source>backtracking with vectors (%1)</source>
        <translation>ベクトル命令によるバックトラック（%1）</translation>
    </message>
    <message>
        <source>backtracking</source>
        <translation>バックトラック</translation>
    </message>
    <message>
        <source>handed over to clause learning</source>
        <translation>節学習に切り替え</translation>
    </message>
    <message>
        <source>solutions: %1, guesses: %2, milliseconds: %3</source>
        <translation>解：%1個、仮置き：%2回、時間：%3ミリ秒</translation>
    </message>
</context>
<context>
    <name>SpokenMarks</name>
    <message>
        <source>The filter picks this cell.</source>
        <translation>フィルターに該当するマスです。</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>%1は色%2です。</translation>
    </message>
    <message>
        <source>The %1 has a strong link to the %2 in %3.</source>
        <extracomment>%1 and %2 are digits. %3 is &quot;row 4, column 7&quot;.</extracomment>
        <translation>%1は%3の%2と強リンクでつながっています。</translation>
    </message>
    <message>
        <source>The %1 has a weak link to the %2 in %3.</source>
        <translation>%1は%3の%2と弱リンクでつながっています。</translation>
    </message>
    <message>
        <source>A line in colour %1 runs to %2.</source>
        <translation>色%1の線が%2へ延びています。</translation>
    </message>
</context>
<context>
    <name>StepReport</name>
    <message>
        <source>The puzzle is solved.</source>
        <translation>問題は解けました。</translation>
    </message>
    <message>
        <source>No step applies.</source>
        <translation>使える手順がありません。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>この問題には解がありません。</translation>
    </message>
    <message>
        <source>This puzzle has several solutions, so logic cannot finish it.</source>
        <translation>この問題には解が複数あるため、論理では最後まで解けません。</translation>
    </message>
    <message>
        <source>The %1 entered at %2 is wrong.</source>
        <translation>%2に入力された%1は間違いです。</translation>
    </message>
    <message>
        <source>The notes at %1 leave out its true digit.</source>
        <translation>%1のメモに、正解の数字がありません。</translation>
    </message>
    <message>
        <source>No candidate is left at %1: its true digit has been struck out.</source>
        <translation>%1に候補が残っていません。正解の数字が消されています。</translation>
    </message>
    <message>
        <source>Nonet finds no short way to the next digit by logic. The solver gives %1 at %2.</source>
        <translation>次の数字に至る短い論理の道筋が見つかりません。ソルバーによると、%2は%1です。</translation>
    </message>
    <message>
        <source>The option --notes says how to take them.</source>
        <translation>メモの扱い方は、オプション --notes で指定できます。</translation>
    </message>
    <message>
        <source>The reasoning that follows is very long. It shows that %1 holds %2.</source>
        <translation>この先の推論はとても長くなります。そこから、%1に%2が入るとわかります。</translation>
    </message>
    <message>
        <source>Logic cannot finish this puzzle within the search that Nonet allows.</source>
        <translation>Nonetが行う探索の範囲では、この問題を論理で最後まで解けません。</translation>
    </message>
</context>
<context>
    <name>SubsetWords</name>
    <message>
        <source>Compare the cells of &lt;g&gt;%1&lt;/g&gt; that have few digits left.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;で、候補の少ないマスを見比べましょう。</translation>
    </message>
    <message>
        <source>Two cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>{and:%2}の2マスには、&lt;g&gt;{or:%1}&lt;/g&gt;しか入りません。</translation>
    </message>
    <message>
        <source>Three cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>{and:%2}の3マスには、&lt;g&gt;{and:%1}&lt;/g&gt;しか入りません。</translation>
    </message>
    <message>
        <source>Four cells can only be &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>{and:%2}の4マスには、&lt;g&gt;{and:%1}&lt;/g&gt;しか入りません。</translation>
    </message>
    <message>
        <source>Both are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up both digits.</source>
        <translation>どちらも&lt;a&gt;{and:%1}&lt;/a&gt;にあるので別々の数字が入り、2つの数字を使い切ります。</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all three digits.</source>
        <translation>どれも&lt;a&gt;{and:%1}&lt;/a&gt;にあるので別々の数字が入り、3つの数字を使い切ります。</translation>
    </message>
    <message>
        <source>All are in &lt;a&gt;%1&lt;/a&gt;, so they differ and use up all four digits.</source>
        <translation>どれも&lt;a&gt;{and:%1}&lt;/a&gt;にあるので別々の数字が入り、4つの数字を使い切ります。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves none for %1, which &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>そのため、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the digits that have few places left in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で、入る場所の少ない数字を見比べましょう。</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;two cells&lt;/g&gt;: %3.</source>
        <translation>%1には{and:%2}が必要ですが、入れられるのは{and:%3}の&lt;g&gt;2マス&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;three cells&lt;/g&gt;: %3.</source>
        <translation>%1には{and:%2}が必要ですが、入れられるのは{and:%3}の&lt;g&gt;3マス&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>%1 needs %2, and they fit in only &lt;g&gt;four cells&lt;/g&gt;: %3.</source>
        <translation>%1には{and:%2}が必要ですが、入れられるのは{and:%3}の&lt;g&gt;4マス&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Two digits fill two cells, and leave no room for any other.</source>
        <translation>2つの数字で2マスが埋まるので、ほかの数字が入る余地はありません。</translation>
    </message>
    <message>
        <source>Three digits fill three cells, and leave no room for any other.</source>
        <translation>3つの数字で3マスが埋まるので、ほかの数字が入る余地はありません。</translation>
    </message>
    <message>
        <source>Four digits fill four cells, and leave no room for any other.</source>
        <translation>4つの数字で4マスが埋まるので、ほかの数字が入る余地はありません。</translation>
    </message>
</context>
<context>
    <name>SueDeCoqWords</name>
    <message>
        <source>Count digits against cells where &lt;g&gt;%1&lt;/g&gt; crosses &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;と&lt;g&gt;%2&lt;/g&gt;が交わる所で、候補の種類とマスの数を比べてみましょう。</translation>
    </message>
    <message>
        <source>Take these %1 cells, in and around the crossing of %2 and %3: %4.</source>
        <translation>%2と%3の交差部分とその周りにある、{and:%4}の%1マスに注目します。</translation>
    </message>
    <message>
        <source>Between them they can only use %1.</source>
        <translation>これらのマスの候補は、合わせて{and:%1}だけです。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 can come twice: once in %2, and once in %3.</source>
        <translation>
            <numerusform>{and:%1}は、%2と%3で1回ずつ、計2回使えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>So no digit can come twice in these %1 cells, and they need %1 different digits. They have only %1 to choose from, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>つまり、この%1マスに同じ数字は2回入らず、異なる%1個の数字が必要です。候補は%1種類しかないので、&lt;g&gt;すべて使われます&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Even with those repeats, there are only just enough digits for the %1 cells. So &lt;g&gt;every one is used&lt;/g&gt;, as often as it can be.</source>
        <translation>その重複を数えても、数字は%1マスを埋めるのにぎりぎりの数しかありません。したがって、&lt;g&gt;どの数字も&lt;/g&gt;入れられる回数いっぱいまで使われます。</translation>
    </message>
    <message>
        <source>In these cells, the %1 fits only within %2, so it comes at most once.</source>
        <translation>これらのマスのうち、%1を入れられるのは%2の中だけなので、多くても1回しか入りません。</translation>
    </message>
    <message>
        <source>In these cells, %1 fit only within %2, so each comes at most once.</source>
        <translation>これらのマスのうち、{and:%1}を入れられるのは%2の中だけなので、どれも多くても1回しか入りません。</translation>
    </message>
    <message numerus="yes">
        <source>These cells use the %2, and their places for it all lie in %1. So %3, also there, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>これらのマスは%2を必ず使い、その入る場所はすべて%1にあります。したがって、同じくそこにある{and:%3}に&lt;r&gt;%4は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>By now neither can be %1.</source>
        <translation>この時点で、どちらのマスにも{and:%1}は入りません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{and:%1}の候補は{and:%2}だけです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be %2.</source>
        <translation>
            <numerusform>{and:%1}には、もう{and:%2}は入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>したがって、%1には&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>So those cells are &lt;g&gt;%1&lt;/g&gt;, in some order.</source>
        <translation>したがって、これらのマスには順不同で&lt;g&gt;{and:%1}&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>So neither cell &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>したがって、どちらのマスにも&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>So none of those cells &lt;r&gt;can be %1&lt;/r&gt;.</source>
        <translation>したがって、これらのどのマスにも&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}の&lt;g&gt;候補は{and:%2}だけです&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;can only be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>{and:%1}の&lt;g&gt;候補は{and:%2}だけです&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every one of the ways uses &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>どの組み合わせも&lt;g&gt;{and:%1}&lt;/g&gt;を使います。</translation>
    </message>
    <message>
        <source>The %1 has room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1を入れられるのは&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>These cells lie in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>これらのマスは&lt;a&gt;{and:%1}&lt;/a&gt;にあるので、そこにあるほかのマスに&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>That is in &lt;a&gt;%1&lt;/a&gt;, so no other cell there &lt;r&gt;can be %2&lt;/r&gt;.</source>
        <translation>それは&lt;a&gt;{and:%1}&lt;/a&gt;にあるので、そこにあるほかのマスに&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Each of those places shares %1 with %2, which therefore &lt;r&gt;cannot be %3&lt;/r&gt;.</source>
        <translation>{and:%2}は、そのどの場所とも{or:%1}を共有しているので、&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The cells of %1 must make %2 without a repeat.</source>
        <translation>%1のマスは、数字を重複させずに合計%2にする必要があります。</translation>
    </message>
    <message>
        <source>%1 already has %2, so its other cells must make %3 without a repeat.</source>
        <translation>%1にはすでに{and:%2}があるので、残りのマスは数字を重複させずに合計%3にする必要があります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはすべての数字が1つずつ入るので、合計は%2です。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, or %3 in all.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれすべての数字が1つずつ入るので、合計は%2ずつ、全部で%3です。</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1. The extra %2 must come from where they stick out: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>この範囲を覆うケージの合計は%1です。差の%2は、はみ出している&lt;a&gt;{and:%3}&lt;/a&gt;の分です。</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1. The other %2 must come from what they leave uncovered: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>この範囲に完全に収まるケージの合計は%1です。残りの%2は、それらのケージに含まれない&lt;a&gt;{and:%3}&lt;/a&gt;の分です。</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1, so &lt;a&gt;the cells that stick out&lt;/a&gt; make the extra %2.</source>
        <translation>この範囲を覆うケージの合計は%1なので、差の%2は&lt;a&gt;はみ出しているマス&lt;/a&gt;の分です。</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1, so &lt;a&gt;the cells left over&lt;/a&gt; make the other %2.</source>
        <translation>この範囲に完全に収まるケージの合計は%1なので、残りの%2は&lt;a&gt;余ったマス&lt;/a&gt;の分です。</translation>
    </message>
    <message>
        <source>They have %1 so far, which leaves %2 for &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>すでに{and:%1}が入っているので、&lt;a&gt;{and:%3}&lt;/a&gt;の分は%2です。</translation>
    </message>
    <message>
        <source>These cells share %1, so they cannot repeat a digit.</source>
        <translation>これらのマスは%1を共有しているので、数字は重複できません。</translation>
    </message>
    <message>
        <source>Because of %1, there can be no repeat at %2.</source>
        <translation>%1により、{and:%2}で数字は重複できません。</translation>
    </message>
    <message>
        <source>Nothing stops these cells from repeating a digit.</source>
        <translation>これらのマスでは、数字が重複してもかまいません。</translation>
    </message>
    <message>
        <source>With %1 among them, they can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1を含む組み合わせは、&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>The sum can then only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>すると、組み合わせは&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>合計の作り方は&lt;g&gt;{and:%1}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>With %1 among them, the cells can only be &lt;g&gt;%2&lt;/g&gt;, in reading order.</source>
        <translation>%1を含む埋め方は、左上から順に&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>合計の作り方は%1通りあり、使われる数字は{and:%2}です。</translation>
    </message>
    <message>
        <source>With %1 at %2, the rest of those digits would not fit in the other cells.</source>
        <translation>{and:%2}に{or:%1}を入れると、残りの数字がほかのマスに収まりません。</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing would be left for the other cells.</source>
        <translation>{and:%2}に{or:%1}を入れると、ほかのマスの分が残りません。</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which their digits cannot.</source>
        <translation>{and:%2}に{or:%1}を入れると、ほかのマスで%3を作ることになりますが、その候補では作れません。</translation>
    </message>
    <message>
        <source>With %1 at %2, the other cells would have to make %3, which takes a forbidden repeat.</source>
        <translation>{and:%2}に{or:%1}を入れると、ほかのマスで%3を作ることになりますが、禁止された重複なしには作れません。</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at least %1&lt;/g&gt;, which leaves at most %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>どのマスを選んでも、ほかのマスの合計は&lt;g&gt;少なくとも%1&lt;/g&gt;なので、そのマスは%2以下です。したがって、どのマスにも&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Whichever cell you pick, the others make &lt;g&gt;at most %1&lt;/g&gt;, which leaves at least %2 for it. So none of them &lt;r&gt;can be %3&lt;/r&gt;.</source>
        <translation>どのマスを選んでも、ほかのマスの合計は&lt;g&gt;多くても%1&lt;/g&gt;なので、そのマスは%2以上です。したがって、どのマスにも&lt;r&gt;{and:%3}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at least %2&lt;/g&gt;. That leaves at most %3 for that cell, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>%1をいったん除きます。ほかのマスの合計は&lt;g&gt;少なくとも%2&lt;/g&gt;です。除いたマスは%3以下になるので、&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Set %1 aside. The others make &lt;g&gt;at most %2&lt;/g&gt;. That cell must make up at least %3, so it &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>%1をいったん除きます。ほかのマスの合計は&lt;g&gt;多くても%2&lt;/g&gt;です。除いたマスは%3以上になるので、&lt;r&gt;{and:%4}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>By now no cell of the sum can be %1.</source>
        <translation>この合計のどのマスにも、もう{and:%1}は入りません。</translation>
    </message>
    <message>
        <source>The %1 have room only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}を入れられるのは&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>The two are equal, so they can only be what both can: &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>この2マスは等しいので、候補は両方に共通する&lt;g&gt;{and:%1}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Taking %3 from %2 must leave %4, which can only be done as &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>{and:%2}から{and:%3}を引くと%4になるはずで、その埋め方は&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>To make %2, the cells can only be &lt;g&gt;%1&lt;/g&gt;, in reading order.</source>
        <translation>%2を作る埋め方は、左上から順に&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
</context>
<context>
    <name>Teller</name>
    <message>
        <source>In %1, the %2 can only be in &lt;b&gt;%3&lt;/b&gt;.</source>
        <translation>%1で%2を入れられるのは&lt;b&gt;{and:%3}&lt;/b&gt;だけです。</translation>
    </message>
    <message>
        <source>With nothing between them, the two stand side by side.</source>
        <translation>間に何も入らないので、この2つは隣り合います。</translation>
    </message>
    <message>
        <source>To make %1, the number of cells between them must be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>合計%1を作るには、間のマスの数は&lt;b&gt;{or:%2}&lt;/b&gt;でなければなりません。</translation>
    </message>
    <message>
        <source>The cells between them must be able to make exactly %1.</source>
        <translation>間のマスで、ちょうど合計%1を作れる必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other cells could not then make the sum of %3.</source>
        <translation>
            <numerusform>ほかのマスで合計%3を作れなくなるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, which the sum uses up.</source>
        <translation>
            <numerusform>この合計で使われるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>To make %1, the filling can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>合計%1を作るには、間の数字は&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>With %1 first, the sum would be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>最初の数字が{or:%1}だと、合計は&lt;b&gt;%2&lt;/b&gt;になってしまいます。</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>Only one may be seen, so the first must hide all the others.</source>
        <translation>見えるのは1棟だけなので、最初のビルがほかをすべて隠すはずです。</translation>
    </message>
    <message>
        <source>Only &lt;b&gt;%1&lt;/b&gt; would fit both.</source>
        <translation>両方に入れられるのは&lt;b&gt;{and:%1}&lt;/b&gt;だけです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{and:%1}の候補は&lt;b&gt;{and:%2}&lt;/b&gt;だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is %1, which can only be paired with %2 here.</source>
        <extracomment>%1 and %2 are each &quot;an odd digit&quot; or &quot;an even digit&quot;.</extracomment>
        <translation>これは%1なので、ここで組になれるのは%2だけです。</translation>
    </message>
    <message>
        <source>%1 says where the %2 of %3 goes.</source>
        <extracomment>%3 is a row, a column or a box.</extracomment>
        <translation>%1は、%3の%2が入る場所を示します。</translation>
    </message>
    <message>
        <source>The circles must differ by at least %1, to leave room for the digits between them.</source>
        <translation>間の数字が入る余地を残すには、2つの丸の差は%1以上必要です。</translation>
    </message>
    <message>
        <source>The range of the diamonds is sure to take in %1.</source>
        <translation>両端のひし形の範囲には、必ず{and:%1}が含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: with the other diamond far enough away, their range would lock out all that %3 can be.</source>
        <translation>
            <numerusform>もう一方のひし形と十分な差を取ると、%3の候補がすべてその範囲に含まれて使えなくなるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>A run of %1 digits reaches no more than %2 away from that.</source>
        <translation>%1個の連番では、その数字との差は%2までです。</translation>
    </message>
    <message>
        <source>The run can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>連番は&lt;g&gt;{or:%1}&lt;/g&gt;しかありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the run would also need %3, which no other cell of the line can be.</source>
        <translation>
            <numerusform>連番には{or:%3}も必要になりますが、線のほかのマスには入れられないので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and its only place is %2.</source>
        <translation>このクアドラプルにはあと&lt;b&gt;%1&lt;/b&gt;が必要で、入れられるのは%2だけです。</translation>
    </message>
    <message>
        <source>This quadruple still needs &lt;b&gt;%1&lt;/b&gt;, and has only just enough places for them: %2.</source>
        <translation>このクアドラプルにはあと&lt;b&gt;{and:%1}&lt;/b&gt;が必要で、入れられる場所はちょうどその数だけ（{and:%2}）です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the quadruple needs two of them, and that would block every place for the second.</source>
        <translation>
            <numerusform>クアドラプルには2個必要なのに、2個目の入る場所をすべて妨げてしまうので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1の合計は&lt;b&gt;{or:%2}&lt;/b&gt;になるはずです。</translation>
    </message>
    <message>
        <source>%1 comes to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 (3+4)&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>%1の合計は&lt;b&gt;%2&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>In that sum, %1 is multiplied by %2.</source>
        <translation>この合計では、%1を%2倍して数えます。</translation>
    </message>
    <message>
        <source>the rest of %1</source>
        <translation>%1の残り</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 comes to %4.</source>
        <extracomment>%3 is &quot;the rest of the shaft&quot;, and %4 &quot;5&quot; or &quot;at least 3 (1+2)&quot;.</extracomment>
        <translation>
            <numerusform>%3の分が%4なので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 comes to %4.</source>
        <translation>
            <numerusform>%3の分が%4なので、{and:%1}は&lt;g&gt;{or:%2}になります&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a cell, and %2 &quot;a 4&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>%1は&lt;b&gt;{or:%2}&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>In reading order, %1 can then only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 a list such as &quot;1+5 or 2+4&quot;.</extracomment>
        <translation>すると%1は、左上から順に&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>That leaves only &lt;g&gt;%2&lt;/g&gt; for %1.</source>
        <translation>すると、%1の組み合わせは&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the rest of %3 could not make up the difference.</source>
        <translation>
            <numerusform>%3の残りで合計を合わせられなくなるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4.</source>
        <translation>
            <numerusform>%3の合計が%4になってしまうので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which starts at %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a cell.</extracomment>
        <translation>%3から始まる&lt;g&gt;%1&lt;/g&gt;（%2）を見てください。</translation>
    </message>
    <message>
        <source>As %1 could only be %2, that leaves &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>%1の候補は{and:%2}だけだったので、残るのは&lt;g&gt;%3&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>%1には、どの数字でも入れられます。</translation>
    </message>
    <message>
        <source>The lowest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1に残る最小の数字は&lt;b&gt;%2&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>The highest digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1に残る最大の数字は&lt;b&gt;%2&lt;/b&gt;です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <extracomment>%2 is &quot;a 4&quot;, &quot;an odd digit&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>{and:%1}は&lt;g&gt;{or:%2}になります&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}は&lt;g&gt;{or:%2}になります&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>したがって、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1以上%2以下</translation>
    </message>
    <message>
        <source>The cells in %1 cannot repeat a digit.</source>
        <translation>%1にあるマスでは、数字は重複できません。</translation>
    </message>
    <message>
        <source>In reading order, the only ways to fill %1 are &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}の埋め方は、左上から順に&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: there would be no way to complete %3.</source>
        <extracomment>%3 is a clue, such as &quot;the arrow&quot;.</extracomment>
        <translation>
            <numerusform>%3を満たせなくなるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the left of %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a row.</extracomment>
        <translation>%3の左にある&lt;g&gt;%1&lt;/g&gt;（%2）を見てください。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, to the right of %3.</source>
        <translation>%3の右にある&lt;g&gt;%1&lt;/g&gt;（%2）を見てください。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, above %3.</source>
        <extracomment>%1 is a clue outside the grid, such as &quot;the sandwich&quot;, %2 its number, and %3 a column.</extracomment>
        <translation>%3の上にある&lt;g&gt;%1&lt;/g&gt;（%2）を見てください。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, below %3.</source>
        <translation>%3の下にある&lt;g&gt;%1&lt;/g&gt;（%2）を見てください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours at %4 must differ, and would have only %3 to share.</source>
        <translation>
            <numerusform>違う数字になるはずの隣のマス（{and:%4}）が{and:%3}だけを取り合うことになるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can only come to &lt;b&gt;%2&lt;/b&gt;.</source>
        <extracomment>%1 is a part of a clue, such as &quot;the shaft&quot;, and %2 &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>%1の合計は&lt;b&gt;{or:%2}&lt;/b&gt;にしかなりません。</translation>
    </message>
    <message>
        <source>Some of these cells must hold different digits.</source>
        <translation>これらのマスの一部には、互いに違う数字が入るはずです。</translation>
    </message>
    <message>
        <source>No digit can repeat within %1.</source>
        <translation>{and:%1}の中では、数字は重複できません。</translation>
    </message>
    <message>
        <source>In reading order, the only way to fill %1 is &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is some cells, and %2 a list such as &quot;1–2–5 or 2–1–5&quot;.</extracomment>
        <translation>{and:%1}の埋め方は、左上から順に&lt;g&gt;%2&lt;/g&gt;しかありません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 can no longer be &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>
            <numerusform>{and:%1}には、もう&lt;b&gt;{and:%2}&lt;/b&gt;は入りません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The only digit left for %1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1に残る数字は&lt;b&gt;%2&lt;/b&gt;だけです。</translation>
    </message>
    <message>
        <source>But %1 can no longer be %2, which leaves &lt;g&gt;only %3&lt;/g&gt;.</source>
        <translation>ところが、%1にはもう{and:%2}が入らないので、残るのは&lt;g&gt;%3だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>But &lt;b&gt;the %1&lt;/b&gt; is already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <extracomment>%2 is a list such as &quot;row 1 or the top right box&quot;, %3 a digit such as &quot;a 4&quot;, and %4 a cell.</extracomment>
        <translation>ところが、{or:%2}にはすでに&lt;b&gt;%1&lt;/b&gt;があるので、%4に残るのは&lt;g&gt;%3だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>But &lt;b&gt;%1&lt;/b&gt; are already in %2, which leaves &lt;g&gt;only %3&lt;/g&gt; for %4.</source>
        <translation>ところが、{or:%2}にはすでに&lt;b&gt;{and:%1}&lt;/b&gt;があるので、%4に残るのは&lt;g&gt;%3だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>The first digit and the others that it counts must make %1, which leaves only &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>最初の数字と、それが示す個数までの数字の合計は%1なので、&lt;g&gt;{or:%2}&lt;/g&gt;しかありません。</translation>
    </message>
    <message>
        <source>With %1 at %2, %4 would have to be %3, which &lt;b&gt;it can no longer be&lt;/b&gt;.</source>
        <extracomment>Both %1 and %3 are digits, such as &quot;a 4&quot; or &quot;4 or 6&quot;, and %2 and %4 are cells.</extracomment>
        <translation>%2が{or:%1}だと%4は{or:%3}になるはずですが、&lt;b&gt;それはもう入りません&lt;/b&gt;。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the neighbours on either side would both have to be %3, but they share %4.</source>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。両隣がどちらも{or:%3}になるはずですが、その2マスは%4を共有しているからです。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is 1 step away</source>
        <translation>%1は1マス先</translation>
    </message>
    <message>
        <source>%1 is %2 steps away</source>
        <translation>%1は%2マス先</translation>
    </message>
    <message>
        <source>Along the line from there, %1.</source>
        <translation>そこから線に沿って数えると、%1です。</translation>
    </message>
    <message>
        <source>Of three successive cells one is %2, but &lt;b&gt;%1 cannot be&lt;/b&gt;.</source>
        <translation>連続する3マスのうち1つは%2ですが、&lt;b&gt;{and:%1}には入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>Nothing is lower than %1 or higher than %2, so those are never between the circles.</source>
        <translation>%1より小さい数字も%2より大きい数字もないので、この2つが両端の丸の間の値になることはありません。</translation>
    </message>
    <message>
        <source>Neither circle can be below %1 or above %2, and the line stays between them.</source>
        <translation>どちらの丸も%1以上%2以下で、線上の数字はその間の値になります。</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the smallest that they can take are %2.</source>
        <translation>{and:%1}の数字はすべて異なり、最も小さく選んでも{and:%2}です。</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or more, so one circle must be above %1.</source>
        <translation>線上に%1以上の数字が入るので、一方の丸は%1より大きくなります。</translation>
    </message>
    <message>
        <source>That is too small, so the other circle must be that one.</source>
        <translation>これでは小さすぎるので、該当するのはもう一方の丸です。</translation>
    </message>
    <message>
        <source>The digits at %1 all differ, and the largest that they can take are %2.</source>
        <translation>{and:%1}の数字はすべて異なり、最も大きく選んでも{and:%2}です。</translation>
    </message>
    <message>
        <source>The line holds a digit of %1 or less, so one circle must be below %1.</source>
        <translation>線上に%1以下の数字が入るので、一方の丸は%1より小さくなります。</translation>
    </message>
    <message>
        <source>That is too large, so the other circle must be that one.</source>
        <translation>これでは大きすぎるので、該当するのはもう一方の丸です。</translation>
    </message>
    <message>
        <source>The 1 and the %1 can then only stand in &lt;g&gt;%2&lt;/g&gt;, in one order or the other.</source>
        <extracomment>%2 is a list such as &quot;columns 1 and 7 or columns 2 and 8&quot;.</extracomment>
        <translation>すると、1と%1を入れられるのは、順不同で&lt;g&gt;%2&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>Fewer would make at most %1, and more at least %2.</source>
        <translation>マスがそれより少ないと合計は%1以下、多いと%2以上になります。</translation>
    </message>
    <message>
        <source>Fewer would make at most %1.</source>
        <translation>マスがそれより少ないと、合計は%1以下になります。</translation>
    </message>
    <message>
        <source>More would make at least %1.</source>
        <translation>マスがそれより多いと、合計は%1以上になります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end of the sandwich would lie outside the grid.</source>
        <translation>
            <numerusform>サンドイッチのもう一方の端が盤面の外に出てしまうので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: at the right distance, in %3, there is no room for the other end.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;.</extracomment>
        <translation>
            <numerusform>必要な距離にある{and:%3}にもう一方の端を置けないので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: the other end has room only in %3, and the cells on the way there cannot make %4.</source>
        <extracomment>%3 is &quot;columns 1 and 8&quot; or &quot;row 2&quot;, and %4 a sum.</extracomment>
        <translation>
            <numerusform>もう一方の端を置けるのは{and:%3}だけで、間のマスでは%4を作れないので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>No two places for the ends are left that would do.</source>
        <translation>条件に合う両端の位置は、もう残っていません。</translation>
    </message>
    <message>
        <source>No cell of the line can still be &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>この線のどのマスにも、もう&lt;b&gt;{and:%1}&lt;/b&gt;は入りません。</translation>
    </message>
    <message>
        <source>Only one of those cells can still be %1.</source>
        <translation>それらのマスのうち、まだ%1を入れられるのは1つだけです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;, since %3 is %4.</source>
        <extracomment>%3 is a cell, and %4 &quot;a 5&quot; or &quot;at least 3&quot;.</extracomment>
        <translation>
            <numerusform>%3が{or:%4}なので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;g&gt;must be %2&lt;/g&gt;, since %3 is %4.</source>
        <translation>
            <numerusform>%3が{or:%4}なので、{and:%1}は&lt;g&gt;{or:%2}になります&lt;/g&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: %3 would then come to %4, and not to %5.</source>
        <extracomment>%3 is a part of a clue, such as &quot;the shaft&quot;, and %4 and %5 are each &quot;7 or 9&quot; or &quot;6–15&quot;.</extracomment>
        <translation>
            <numerusform>{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。入れると%3の合計が{or:%4}になり、{or:%5}にならないからです。</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 to be seen, the first can be at most %2: a taller one would leave too few that are taller still.</source>
        <translation>%1棟が見えるには、最初のビルは%2以下です。それより高いと、さらに高いビルが足りなくなります。</translation>
    </message>
    <message>
        <source>That limit rises by one with each cell further in, as one more can be seen in front of it.</source>
        <translation>1マス奥へ進むごとに手前に見えるビルを1棟増やせるので、この上限も1ずつ上がります。</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1のビル</translation>
    </message>
    <message>
        <source>the tallest in %1 (%2)</source>
        <extracomment>A skyscraper. %1 is &quot;column 3&quot; or &quot;rows 1, 2 and 3&quot;, and %2 its height: &quot;6 or 7&quot;.</extracomment>
        <translation>{and:%1}で最も高いビル（{or:%2}）</translation>
    </message>
    <message>
        <source>the one in %1 (%2)</source>
        <translation>%1のビル（{or:%2}）</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at most %3&lt;/b&gt; could be seen: %4.</source>
        <extracomment>%1 is &quot;a 4&quot; or &quot;4 or 5&quot;, %2 a cell, %3 a number, and %4 a list such as &quot;the 7, the 8 and the 9&quot;.</extracomment>
        <translation>%2が{or:%1}だと、見えるのは&lt;b&gt;多くても%3棟&lt;/b&gt;です（%4）。</translation>
    </message>
    <message>
        <source>With %1 at %2, &lt;b&gt;at least %3&lt;/b&gt; would be seen: %4.</source>
        <translation>%2が{or:%1}だと、&lt;b&gt;少なくとも%3棟&lt;/b&gt;が見えます（%4）。</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;more than %3&lt;/b&gt;.</source>
        <translation>%2が{or:%1}だと、ほかの数字をどう並べても、見えるビルが&lt;b&gt;%3棟より多く&lt;/b&gt;なることはありません。</translation>
    </message>
    <message>
        <source>With %1 at %2, no order of the other digits shows &lt;b&gt;fewer than %3&lt;/b&gt;.</source>
        <translation>%2が{or:%1}だと、ほかの数字をどう並べても、見えるビルが&lt;b&gt;%3棟より少なく&lt;/b&gt;なることはありません。</translation>
    </message>
    <message numerus="yes">
        <source>That is too few, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>これでは少なすぎるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is too many, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>
            <numerusform>これでは多すぎるので、{and:%1}に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TotalWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>この%nマスの合計は%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of %2.</source>
        <translation>%2の残りの合計は%1です。</translation>
    </message>
    <message>
        <source>That leaves %1 for the rest of each of %2.</source>
        <translation>%2の残りの合計は、それぞれ%1です。</translation>
    </message>
    <message numerus="yes">
        <source>The rest of %1 adds up to %2, which leaves %3 for these %n cells.</source>
        <translation>
            <numerusform>%1の残りの合計は%2なので、この%nマスの合計は%3です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The total of %1 is %2.</source>
        <translation>%1の合計は%2です。</translation>
    </message>
    <message>
        <source>Whole cages and digits take %1, which leaves %2 for %3.</source>
        <translation>中に収まるケージと数字で%1になるので、%3の分は%2です。</translation>
    </message>
    <message numerus="yes">
        <source>the other %n cell(s)</source>
        <translation>
            <numerusform>残りの%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>The cages that stick out have %1 outside, in %2.</source>
        <translation>ケージがはみ出した部分（%2）の合計は%1です。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>the %1 cage</source>
        <translation>合計%1のケージ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>A clue outside the grid, and its row or column.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>%1 has too many combinations to list.</source>
        <translation>%1は、組み合わせが多すぎて表示できません。</translation>
    </message>
    <message>
        <source>No combination is left for %1.</source>
        <translation>%1には、組み合わせが残っていません。</translation>
    </message>
    <message>
        <source>%1 can be:</source>
        <translation>%1の組み合わせ：</translation>
    </message>
</context>
<context>
    <name>TridagonWords</name>
    <message>
        <source>Look for the same three digits along slanting lines, in &lt;g&gt;%1&lt;/g&gt; and three more boxes.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;とほかの3つのブロックで、同じ3つの数字が斜めに並ぶ所を探しましょう。</translation>
    </message>
    <message>
        <source>That &lt;r&gt;rules out %1&lt;/r&gt; there.</source>
        <translation>これで、そこから&lt;r&gt;{and:%1}を除外できます&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is that %2 is &lt;v&gt;%3&lt;/v&gt;.</source>
        <translation>どの場合も成り立たないので、{and:%1}で12マスすべてを埋めることはできません。これを避けるには、{and:%2}が&lt;v&gt;{or:%3}&lt;/v&gt;になるしかありません。</translation>
    </message>
    <message>
        <source>Every case fails, so %1 cannot fill all twelve cells. The only way out is &lt;v&gt;%2&lt;/v&gt; in at least one of these: %3.</source>
        <translation>どの場合も成り立たないので、{and:%1}で12マスすべてを埋めることはできません。これを避けるには、{and:%3}の少なくとも1つに&lt;v&gt;{or:%2}&lt;/v&gt;が入るしかありません。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;twelve cells&lt;/g&gt;, three in each of four boxes. They can only be %1, except that %3 could also be &lt;v&gt;%2&lt;/v&gt;.</source>
        <translation>4つのブロックに3つずつある&lt;g&gt;12マス&lt;/g&gt;を見てください。候補は{and:%1}だけですが、{and:%3}には&lt;v&gt;{and:%2}&lt;/v&gt;も入れられます。</translation>
    </message>
    <message>
        <source>Suppose that all twelve were %1. We will see that this cannot work.</source>
        <translation>12マスすべてが{or:%1}だと仮定します。これが成り立たないことを、これから確かめます。</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <extracomment>Three letters in order.</extracomment>
        <translation>%1・%2・%3</translation>
    </message>
    <message>
        <source>Each box would then have all three digits in its three cells. In %1 those are %2.</source>
        <translation>すると、どのブロックでも、3マスに3つの数字がすべて入ります。%1では{and:%2}です。</translation>
    </message>
    <message>
        <source>Whatever the order, call their digits &lt;g&gt;X, Y and Z&lt;/g&gt;, from the top.</source>
        <translation>並び方がどうであれ、その数字を上から&lt;g&gt;X、Y、Z&lt;/g&gt;と呼びます。</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its row.</source>
        <translation>%1では{and:%2}です。どのマスにも、同じ行にある文字は入れられません。</translation>
    </message>
    <message>
        <source>In %1 the cells are %2. None can repeat the letter in its column.</source>
        <translation>%1では{and:%2}です。どのマスにも、同じ列にある文字は入れられません。</translation>
    </message>
    <message>
        <source>The top one has two choices, and each settles the rest: &lt;b&gt;%1&lt;/b&gt; or &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>一番上のマスは2通りで、どちらを選んでも残りが決まり、&lt;b&gt;%1&lt;/b&gt;か&lt;b&gt;%2&lt;/b&gt;になります。</translation>
    </message>
    <message>
        <source>With two orders in each box, there are four cases.</source>
        <translation>各ブロックに並び方が2通りあるので、全部で4通りです。</translation>
    </message>
    <message>
        <source>Case %1 of 4: %2 has &lt;b&gt;%3&lt;/b&gt;, and %4 has &lt;b&gt;%5&lt;/b&gt;.</source>
        <translation>4通り中%1つ目：%2が&lt;b&gt;%3&lt;/b&gt;、%4が&lt;b&gt;%5&lt;/b&gt;の場合です。</translation>
    </message>
    <message>
        <source>Along rows and columns, that keeps %2 out of %1, so &lt;r&gt;both are %3&lt;/r&gt;. But one box cannot have two.</source>
        <translation>行と列により{and:%1}に{and:%2}は入らないので、&lt;r&gt;どちらも%3になります&lt;/r&gt;。しかし、1つのブロックに同じものを2つは入れられません。</translation>
    </message>
</context>
<context>
    <name>TwinWords</name>
    <message>
        <source>%1, two ways</source>
        <translation>%1（2通り）</translation>
    </message>
    <message>
        <source>The pattern also works a second way.</source>
        <translation>この形は、もう1通りの見方でも使えます。</translation>
    </message>
</context>
<context>
    <name>TwoColourWords</name>
    <message>
        <source>&lt;g&gt;side A&lt;/g&gt;</source>
        <translation>&lt;g&gt;A組&lt;/g&gt;</translation>
    </message>
    <message>
        <source>&lt;b&gt;side B&lt;/b&gt;</source>
        <translation>&lt;b&gt;B組&lt;/b&gt;</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>この%1マスには、どれも{or:%2}しか入りません。つながったマスどうしは違う数字なので、2つの数字がチェーンに沿って交互に並びます。</translation>
    </message>
    <message>
        <source>%1 is also %2. It shares %3 with %4, so it takes the other digit and goes on %5.</source>
        <translation>%1も{or:%2}です。%4と%3を共有しているのでもう一方の数字になり、%5に入ります。</translation>
    </message>
    <message>
        <source>%1 has only two places for %2. One is %3, on %4. So the other, %5, goes on %6.</source>
        <translation>%1で%2を入れられるのは2か所だけです。一方の%3は%4なので、もう一方の%5は%6です。</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>ところが、%2には%1のマスが2つあります（{and:%3}）。</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>両方に%1を入れることはできないので、%2が入らない側です。{and:%4}に&lt;r&gt;%3は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 is also %2. Because of %3 it must differ from %4, so it takes the other digit and goes on %5.</source>
        <translation>%1も{or:%2}です。%3により%4と同じにできないのでもう一方の数字になり、%5に入ります。</translation>
    </message>
    <message>
        <source>But %1 has two cells that must differ because of %2: %3.</source>
        <translation>ところが%1には、%2により同じ数字にできない2つのマスがあります（{and:%3}）。</translation>
    </message>
    <message>
        <source>Follow the cells that can only be %1, starting in &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;から、候補が{and:%1}だけのマスをたどってみましょう。</translation>
    </message>
    <message>
        <source>Follow the %1 from &lt;g&gt;%2&lt;/g&gt;, through every row, column or box that has just two places for one.</source>
        <translation>&lt;g&gt;%2&lt;/g&gt;から、%1の入る場所が2つだけの行・列・ブロックをすべてたどってみましょう。</translation>
    </message>
    <message>
        <source>Where a row, column or box has just two places left for %1, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>%1の入る場所が2つだけの行・列・ブロックでは、どちらか一方だけが正解です。ここでは、そのようなペアで%2マスがつながっています。</translation>
    </message>
    <message>
        <source>Put neighbours on opposite sides, starting with %1 on %2.</source>
        <translation>まず%1を%2とし、つながったマスどうしを別々の組に分けていきます。</translation>
    </message>
    <message>
        <source>The digits take turns, so all the cells of one side are %1, and all those of the other are %2.</source>
        <translation>数字は交互に入るので、一方の組のマスはすべて%1、もう一方の組はすべて%2です。</translation>
    </message>
    <message>
        <source>Each pair has one right and one wrong. So the %1 are either in all the cells of %2, or in all those of %3.</source>
        <translation>どのペアも、一方が正解で、もう一方は誤りです。したがって%1は、%2のすべてのマスか、%3のすべてのマスに入ります。</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; and &lt;b&gt;%2&lt;/b&gt; hold %3, in some order.</source>
        <translation>したがって、&lt;g&gt;%1&lt;/g&gt;と&lt;b&gt;%2&lt;/b&gt;には、順不同で{and:%3}が入ります。</translation>
    </message>
    <message>
        <source>Either way, &lt;g&gt;%1&lt;/g&gt; or &lt;b&gt;%2&lt;/b&gt; is %3.</source>
        <translation>どちらの場合も、&lt;g&gt;%1&lt;/g&gt;か&lt;b&gt;%2&lt;/b&gt;が%3です。</translation>
    </message>
</context>
<context>
    <name>TwoSumsWords</name>
    <message>
        <source>Two cages in &lt;g&gt;%1&lt;/g&gt; compete for the same digits. List the ways to make each.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で、2つのケージが同じ数字を取り合っています。それぞれの組み合わせを書き出しましょう。</translation>
    </message>
    <message>
        <source>The empty cells of both lie in &lt;a&gt;%1&lt;/a&gt;, so the two cannot use the same digit.</source>
        <translation>どちらの空きマスも&lt;a&gt;%1&lt;/a&gt;にあるので、2つのケージで同じ数字は使えません。</translation>
    </message>
    <message>
        <source>Those cells are part of %1, whose empty cells make %2 without a repeat. That leaves %3 for &lt;b&gt;%4&lt;/b&gt;.</source>
        <translation>これらのマスは%1の一部で、その空きマスは数字の重複なしで合計%2になります。すると、&lt;b&gt;{and:%4}&lt;/b&gt;の分は%3です。</translation>
    </message>
    <message>
        <source>Take &lt;g&gt;the first part&lt;/g&gt;, which makes %1.</source>
        <translation>合計が%1になる&lt;g&gt;1つ目の部分&lt;/g&gt;を見てみましょう。</translation>
    </message>
    <message>
        <source>Take &lt;b&gt;the second part&lt;/b&gt;, which makes %1.</source>
        <translation>合計が%1になる&lt;b&gt;2つ目の部分&lt;/b&gt;を見てみましょう。</translation>
    </message>
    <message>
        <source>The two parts are in one cage, so they cannot use the same digit.</source>
        <translation>2つの部分は同じケージにあるので、同じ数字は使えません。</translation>
    </message>
    <message>
        <source>The sum can only be %1.</source>
        <translation>組み合わせは{or:%1}しかありません。</translation>
    </message>
    <message>
        <source>If the first is &lt;g&gt;%1&lt;/g&gt;, the second is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>1つ目が&lt;g&gt;{or:%1}&lt;/g&gt;なら、2つ目は&lt;b&gt;{or:%2}&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>The %1 cage crosses the edge of &lt;g&gt;%2&lt;/g&gt;. Work out the sum of its part on each side.</source>
        <translation>合計%1のケージが&lt;g&gt;{and:%2}&lt;/g&gt;の境界をまたいでいます。内側と外側の部分の合計を、それぞれ求めましょう。</translation>
    </message>
    <message>
        <source>&lt;g&gt;The first&lt;/g&gt; cannot be %1: the second needs %2, and would have no way left.</source>
        <translation>&lt;g&gt;1つ目&lt;/g&gt;に{and:%1}は使えません。2つ目には{or:%2}が必要で、それを作れなくなるからです。</translation>
    </message>
    <message>
        <source>&lt;b&gt;The second&lt;/b&gt; cannot be %1: the first needs %2, and would have no way left.</source>
        <translation>&lt;b&gt;2つ目&lt;/b&gt;に{and:%1}は使えません。1つ目には{or:%2}が必要で、それを作れなくなるからです。</translation>
    </message>
    <message>
        <source>That leaves %1.</source>
        <translation>残るのは{and:%1}です。</translation>
    </message>
    <message>
        <source>In every case, one of the two has &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>どの場合も、2つのどちらかに&lt;g&gt;%1&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>In every case, the two have &lt;g&gt;%1&lt;/g&gt; between them.</source>
        <translation>どの場合も、2つを合わせると&lt;g&gt;{and:%1}&lt;/g&gt;が入ります。</translation>
    </message>
</context>
<context>
    <name>UniquenessWords</name>
    <message>
        <source>Count the digits that each empty cell can still be: one cell is unlike the rest.</source>
        <translation>空きマスの候補の数を数えてみましょう。1マスだけ、ほかと違います。</translation>
    </message>
    <message>
        <source>Every empty cell has just two digits left, except &lt;v&gt;%1&lt;/v&gt;, which can be %2.</source>
        <translation>空きマスの候補はどれも2つですが、&lt;v&gt;%1&lt;/v&gt;だけは{and:%2}を候補に持っています。</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and box that needs it.</source>
        <translation>&lt;g&gt;このマスの%1&lt;/g&gt;を除くと、どの行・列・ブロックでも、足りない数字の入る場所はちょうど2つずつです。</translation>
    </message>
    <message>
        <source>Apart from &lt;g&gt;that cell’s %1&lt;/g&gt;, every digit has just two places in each row, column and region that needs it.</source>
        <translation>&lt;g&gt;このマスの%1&lt;/g&gt;を除くと、どの行・列・エリアでも、足りない数字の入る場所はちょうど2つずつです。</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;から、何度も一緒に現れる2つの候補をたどってみましょう。</translation>
    </message>
    <message>
        <source>These cells form &lt;b&gt;a loop&lt;/b&gt;: %1.</source>
        <translation>{and:%1}は、&lt;b&gt;ループ&lt;/b&gt;になっています。</translation>
    </message>
    <message>
        <source>Four cells form &lt;b&gt;a rectangle&lt;/b&gt;, where %1 cross %2.</source>
        <translation>{and:%1}と{and:%2}が交わる4マスは、&lt;b&gt;長方形&lt;/b&gt;になっています。</translation>
    </message>
    <message>
        <source>None of them is a given.</source>
        <translation>どのマスも初期数字ではありません。</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and boxes would still have both.</source>
        <translation>これらのマスが{and:%1}だけで埋まると、2つの数字を入れ替えても、どの行・列・ブロックにも両方がそろったままです。</translation>
    </message>
    <message>
        <source>If they all ended up as %1, you could swap those digits: each of their rows, columns and regions would still have both.</source>
        <translation>これらのマスが{and:%1}だけで埋まると、2つの数字を入れ替えても、どの行・列・エリアにも両方がそろったままです。</translation>
    </message>
    <message>
        <source>That would be a second solution, and this puzzle has only one.</source>
        <translation>それでは別の解ができてしまいますが、この問題の解は1つだけです。</translation>
    </message>
    <message>
        <source>%1 are already filled with %2.</source>
        <translation>{and:%1}は、すでに{and:%2}で埋まっています。</translation>
    </message>
    <message>
        <source>Apart from %1, the cells of the loop can only be %2.</source>
        <translation>{and:%1}を除くと、ループのマスの候補は{and:%2}だけです。</translation>
    </message>
    <message numerus="yes">
        <source>%1 can only be %2.</source>
        <translation>
            <numerusform>{and:%1}の候補は{and:%2}だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 can prevent the swap, by being something else. So it &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>別の数字になって入れ替えを防げるのは、{and:%1}だけです。したがって、このマスに&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>The only other digit open to %1 is the %2, so to prevent the swap &lt;g&gt;one of them must be %3&lt;/g&gt;.</source>
        <translation>{and:%1}のほかの候補は{and:%2}だけなので、入れ替えを防ぐには&lt;g&gt;いずれかに{or:%3}が入る&lt;/g&gt;必要があります。</translation>
    </message>
    <message>
        <source>To prevent the swap, one of %1 must take another of its digits: &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>入れ替えを防ぐには、{and:%1}のいずれかに、ほかの候補である&lt;g&gt;{or:%2}&lt;/g&gt;が入る必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>
            <numerusform>&lt;v&gt;{and:%1}&lt;/v&gt;の候補は{and:%2}だけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes two cells for the two digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>入れ替えを防ぐマスと合わせると、{and:%1}の2つの数字に対して2マスです。&lt;a&gt;{and:%2}&lt;/a&gt;では、この2マスで2つとも使い切ります。</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes three cells for the three digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>入れ替えを防ぐマスと合わせると、{and:%1}の3つの数字に対して3マスです。&lt;a&gt;{and:%2}&lt;/a&gt;では、この3マスで3つとも使い切ります。</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes four cells for the four digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>入れ替えを防ぐマスと合わせると、{and:%1}の4つの数字に対して4マスです。&lt;a&gt;{and:%2}&lt;/a&gt;では、この4マスで4つとも使い切ります。</translation>
    </message>
    <message>
        <source>With the cell that prevents the swap, that makes five cells for the five digits %1. They use them up in &lt;a&gt;%2&lt;/a&gt;.</source>
        <translation>入れ替えを防ぐマスと合わせると、{and:%1}の5つの数字に対して5マスです。&lt;a&gt;{and:%2}&lt;/a&gt;では、この5マスで5つとも使い切ります。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;g&gt;two places for %2&lt;/g&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;で&lt;g&gt;%2を入れられるのは2か所&lt;/g&gt;だけです（{and:%3}）。</translation>
    </message>
    <message>
        <source>One of those is the %1. If the other were %2, nothing would prevent the swap.</source>
        <translation>その一方には%1が入ります。もう一方が%2だと、入れ替えを防げなくなります。</translation>
    </message>
    <message>
        <source>Suppose that cell is not %1. Every empty cell then has two digits left, and every missing digit has two places wherever it is missing.</source>
        <translation>このマスが%1ではないと仮定します。すると、どの空きマスも候補が2つになり、足りない数字の入る場所も、どの行・列・ブロックでも2つになります。</translation>
    </message>
    <message>
        <source>Take the solution, and switch each of those cells to its other digit.</source>
        <translation>解をもとに、それらのマスをすべてもう一方の数字に変えてみます。</translation>
    </message>
    <message>
        <source>Each digit leaves the place that it had, and appears in its other place, so no digit is missing or repeated anywhere.</source>
        <translation>どの数字も元の場所からもう一方の場所へ移るので、どこにも不足や重複は生じません。</translation>
    </message>
    <message>
        <source>So %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>したがって、%1に&lt;r&gt;{and:%2}は入らず&lt;/r&gt;、%3が入ります。</translation>
    </message>
    <message>
        <source>Suppose %1 &lt;v&gt;is %2&lt;/v&gt;.</source>
        <translation>%1に&lt;v&gt;%2が入る&lt;/v&gt;と仮定します。</translation>
    </message>
    <message>
        <source>Its row and its column each have just one other place for %1. So %2 &lt;g&gt;are both %3&lt;/g&gt;.</source>
        <translation>その行と列には、%1の入る場所がほかに1つずつしかありません。したがって、{and:%2}は&lt;g&gt;どちらも%3です&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Those %1 block %2, which must then be %3.</source>
        <translation>それらの%1が%2を妨げるので、そこには%3が入ります。</translation>
    </message>
    <message>
        <source>All four corners would now be %1, and could be swapped for a second solution.</source>
        <translation>すると四隅がすべて{or:%1}になり、入れ替えると2つ目の解ができてしまいます。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;{and:%1}&lt;/a&gt;で&lt;g&gt;%2&lt;/g&gt;を入れられるのは、長方形の隅だけです。</translation>
    </message>
    <message>
        <source>Look for four cells that form a rectangle, and are in danger of ending up with only two different digits. One is in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>長方形に並び、2種類の数字だけで埋まってしまいそうな4マスを探しましょう。その1つは&lt;g&gt;{and:%1}&lt;/g&gt;にあります。</translation>
    </message>
    <message>
        <source>That blocks %1, which must then &lt;g&gt;both be %2&lt;/g&gt;.</source>
        <translation>それが{and:%1}を妨げるので、この2マスは&lt;g&gt;どちらも%2になります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>That leaves %1 only one place for %2, so &lt;g&gt;%3 is %2&lt;/g&gt;.</source>
        <translation>すると、%1で%2の入る場所は1つだけになり、&lt;g&gt;%3が%2になります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>The same happens if you start from the opposite corner.</source>
        <translation>対角のマスから始めても、同じことが起こります。</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>a low digit (%1)</source>
        <translation>小さい数字（{and:%1}）</translation>
    </message>
    <message>
        <source>a high digit (%1)</source>
        <translation>大きい数字（{and:%1}）</translation>
    </message>
    <message>
        <source>a middle digit (%1)</source>
        <translation>中くらいの数字（{and:%1}）</translation>
    </message>
    <message>
        <source>an odd digit</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>an even digit</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>the cage</source>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>Each step towards the tip adds at least 1.</source>
        <translation>先端へ1マス進むごとに、数字は1以上増えます。</translation>
    </message>
    <message>
        <source>Each step back towards the bulb takes off at least 1.</source>
        <translation>球へ1マス戻るごとに、数字は1以上減ります。</translation>
    </message>
    <message>
        <source>%1 is cell %2 of the %3 on this thermometer, and must leave room for the others.</source>
        <translation>%1はこの温度計の%3マス中%2番目なので、ほかのマスに数字が入る余地を残す必要があります。</translation>
    </message>
    <message>
        <source>Each cell must leave a lower digit for every cell before it, and a higher one for every cell after it.</source>
        <translation>どのマスも、手前のマスの数だけ小さい数字を、先のマスの数だけ大きい数字を残す必要があります。</translation>
    </message>
    <message>
        <source>the shaft</source>
        <translation>矢印の線</translation>
    </message>
    <message>
        <source>the circle at %1</source>
        <translation>%1の丸</translation>
    </message>
    <message>
        <source>the pill</source>
        <translation>長丸</translation>
    </message>
    <message>
        <source>the pair of circles</source>
        <translation>両端の丸</translation>
    </message>
    <message>
        <source>the line between the circles</source>
        <translation>丸の間の線</translation>
    </message>
    <message>
        <source>Its neighbours on the line must be at least %1 away from that.</source>
        <translation>線上で隣り合うマスは、その数字と%1以上離れている必要があります。</translation>
    </message>
    <message>
        <source>A whisper can never hold %1: no digit is %2 away from that.</source>
        <translation>差が%2になる数字がないので、ウィスパーラインに{and:%1}は入りません。</translation>
    </message>
    <message>
        <source>Only a low digit and a high one are that far apart, so low and high take turns along the line.</source>
        <translation>それだけの差がつくのは小さい数字と大きい数字だけなので、線上では大小が交互に並びます。</translation>
    </message>
    <message>
        <source>%1 mirror each other on the line.</source>
        <translation>{and:%1}は、線上で対称の位置にあります。</translation>
    </message>
    <message>
        <source>The other diamond must be at least %1 away from that.</source>
        <translation>もう一方のひし形は、その数字と%1以上離れている必要があります。</translation>
    </message>
    <message>
        <source>A diamond can never hold %1: no digit is %2 away from that.</source>
        <translation>差が%2になる数字がないので、ひし形に{and:%1}は入りません。</translation>
    </message>
    <message>
        <source>the one-cell piece at %1</source>
        <translation>%1だけの区間</translation>
    </message>
    <message>
        <source>the piece in %1</source>
        <translation>%1内の区間</translation>
    </message>
    <message>
        <source>the piece at %1</source>
        <translation>{and:%1}の区間</translation>
    </message>
    <message>
        <source>the middle cell at %1</source>
        <translation>中央のマス（%1）</translation>
    </message>
    <message>
        <source>the pair at %1</source>
        <translation>{and:%1}のペア</translation>
    </message>
    <message>
        <source>a digit with remainder %1 (%2)</source>
        <translation>余りが%1の数字（{and:%2}）</translation>
    </message>
    <message>
        <source>Each remainder comes round at every third cell, and nowhere between.</source>
        <translation>どの余りも3マスごとに現れ、その間には現れません。</translation>
    </message>
    <message>
        <source>That is odd, which makes its neighbours on the line even.</source>
        <translation>これは奇数なので、線上で隣り合うマスは偶数です。</translation>
    </message>
    <message>
        <source>That is even, which makes its neighbours on the line odd.</source>
        <translation>これは偶数なので、線上で隣り合うマスは奇数です。</translation>
    </message>
    <message>
        <source>This dot can never touch %1: no digit is %2 away from that.</source>
        <translation>差が%2になる数字がないので、この丸印に{and:%1}が接することはありません。</translation>
    </message>
    <message>
        <source>This dot can never touch %1: multiplying or dividing that by %2 gives no digit.</source>
        <translation>%2倍しても%2で割っても使える数字にならないので、この丸印に{and:%1}が接することはありません。</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be a black dot.</source>
        <translation>隣が{or:%1}なら、間に黒丸があるはずです。</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a black dot.</source>
        <translation>どの数字であっても、隣が{or:%1}だと、重複するか黒丸が必要になります。</translation>
    </message>
    <message>
        <source>No pair of different digits makes %2 with %1.</source>
        <translation>{or:%1}を使って、異なる2つの数字で合計%2を作ることはできません。</translation>
    </message>
    <message>
        <source>With %1 beside it, there would have to be an X or a V.</source>
        <translation>隣が{or:%1}なら、間にXかVがあるはずです。</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need an X or a V.</source>
        <translation>どの数字であっても、隣が{or:%1}だと、重複するか、XかVが必要になります。</translation>
    </message>
    <message>
        <source>The cell at the open side of the sign is higher than that.</source>
        <translation>不等号の開いた側のマスは、それより大きくなります。</translation>
    </message>
    <message>
        <source>The cell at the point of the sign is lower than that.</source>
        <translation>不等号のとがった側のマスは、それより小さくなります。</translation>
    </message>
    <message>
        <source>The maximum cell beside it is higher than that.</source>
        <translation>隣の最大マスは、それより大きくなります。</translation>
    </message>
    <message>
        <source>The cells that its arrows point at are lower than that.</source>
        <translation>その矢印の先にあるマスは、それより小さくなります。</translation>
    </message>
    <message>
        <source>The cells that its arrows come from are higher than that.</source>
        <translation>その矢印の元にあるマスは、それより大きくなります。</translation>
    </message>
    <message>
        <source>The minimum cell beside it is lower than that.</source>
        <translation>隣の最小マスは、それより小さくなります。</translation>
    </message>
    <message>
        <source>%1 are copies of each other.</source>
        <translation>{and:%1}は、クローンの同じ位置にあるマスです。</translation>
    </message>
    <message>
        <source>the diagonal</source>
        <translation>斜めのマス</translation>
    </message>
    <message>
        <source>Low, middle and high each come round at every third cell, and nowhere between.</source>
        <translation>小・中・大はそれぞれ3マスごとに現れ、その間には現れません。</translation>
    </message>
    <message>
        <source>This circle lists %1.</source>
        <extracomment>%1 is a digit, such as &quot;a 4&quot;.</extracomment>
        <translation>この丸には%1が書かれています。</translation>
    </message>
    <message>
        <source>%1 is its copy in the other clone.</source>
        <translation>もう一方のクローンで同じ位置にあるのは%1です。</translation>
    </message>
    <message>
        <source>Each box has one cell at this place, so between them they hold every digit, and one of them is %1.</source>
        <translation>この位置のマスは各ブロックに1つずつあるので、合わせるとすべての数字がそろい、そのどれかに%1が入ります。</translation>
    </message>
    <message>
        <source>This region has a cell for every digit, so one of them holds %1.</source>
        <translation>この領域には数字の種類と同じ数のマスがあるので、そのどれかに%1が入ります。</translation>
    </message>
    <message>
        <source>It has a cell for every digit, so one of them holds %1.</source>
        <translation>数字の種類と同じ数のマスがあるので、そのどれかに%1が入ります。</translation>
    </message>
    <message>
        <source>The digit across the dot is %1 higher or %1 lower.</source>
        <translation>丸の向こうの数字は、それより%1大きいか、%1小さくなります。</translation>
    </message>
    <message>
        <source>The digit across the dot is double that, or half of it.</source>
        <translation>丸の向こうの数字は、その2倍か半分です。</translation>
    </message>
    <message>
        <source>The digit across the dot is that one multiplied or divided by %1.</source>
        <translation>丸の向こうの数字は、それに%1を掛けた値か、%1で割った値です。</translation>
    </message>
    <message>
        <source>No other cell of the line can be one higher or one lower.</source>
        <translation>この線のほかのマスに、それより1大きい数字や1小さい数字は入りません。</translation>
    </message>
    <message>
        <source>Whichever it is, %1 on the same line would repeat it or be consecutive with it.</source>
        <translation>どの場合も、同じ線に{or:%1}を入れると、それと重複するか連続してしまいます。</translation>
    </message>
    <message>
        <source>Digits that share a side are never consecutive.</source>
        <translation>隣り合う数字は連続しません。</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or need a dot.</source>
        <translation>どの場合も、隣に{or:%1}を入れると、それと重複するか、丸が必要になります。</translation>
    </message>
    <message>
        <source>Whichever it is, %1 beside it would repeat it or be consecutive with it.</source>
        <translation>どの場合も、隣に{or:%1}を入れると、それと重複するか連続してしまいます。</translation>
    </message>
    <message>
        <source>Where no dot joins them, a cell beside it can be neither one higher nor one lower.</source>
        <translation>間に丸がなければ、隣のマスにそれより1大きい数字や1小さい数字は入りません。</translation>
    </message>
    <message>
        <source>A cell beside it can be neither one higher nor one lower.</source>
        <translation>隣のマスに、それより1大きい数字や1小さい数字は入りません。</translation>
    </message>
    <message>
        <source>There is such a disc at %1.</source>
        <translation>%1に、その円があります。</translation>
    </message>
    <message>
        <source>There is such a square at %1.</source>
        <translation>%1に、その四角があります。</translation>
    </message>
    <message>
        <source>%1 is its mirror image, just as far from the other end.</source>
        <translation>%1は、反対の端から同じ距離にある対称のマスです。</translation>
    </message>
    <message>
        <source>That is %1, and its kind comes round again at every third cell.</source>
        <translation>これは%1で、同じ種類は3マスごとに現れます。</translation>
    </message>
    <message>
        <source>That is %1, and any three successive cells have only one of that kind.</source>
        <translation>これは%1で、連続する3マスに同じ種類は1つしか入りません。</translation>
    </message>
    <message>
        <source>Whichever run it is, one of the line’s cells holds %1.</source>
        <translation>どの連番になっても、この線のどこかに%1が入ります。</translation>
    </message>
    <message>
        <source>Towards the tip the digits never fall.</source>
        <translation>先端へ向かって、数字が減ることはありません。</translation>
    </message>
    <message>
        <source>Back towards the bulb the digits never rise.</source>
        <translation>球へ戻る向きに、数字が増えることはありません。</translation>
    </message>
    <message>
        <source>Nor can they stay the same between cells that share a row, column or box.</source>
        <translation>また、同じ行・列・ブロックにあるマスの間では、同じ数字のままにもできません。</translation>
    </message>
    <message>
        <source>Between cells that share a row, column or box the digit cannot stay the same, so it rises. Each cell must leave room for such rises before and after it.</source>
        <translation>同じ行・列・ブロックにあるマスの間では同じ数字のままにできないので、数字は増えます。どのマスも、その前後で増える分の余地を残す必要があります。</translation>
    </message>
    <message>
        <source>The digit on the other side makes up the rest of the %1.</source>
        <translation>反対側には、足して%1になる数字が入ります。</translation>
    </message>
    <message>
        <source>the X</source>
        <translation>Xの印</translation>
    </message>
    <message>
        <source>the V</source>
        <translation>Vの印</translation>
    </message>
    <message>
        <source>its partner at %1</source>
        <translation>対になる%1</translation>
    </message>
    <message>
        <source>Every other pair must make the same total.</source>
        <translation>ほかのペアも、すべて同じ合計になります。</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>詳しく見る</translation>
    </message>
    <message>
        <source>Skip this part</source>
        <translation>この部分を飛ばす</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>結論へ進む</translation>
    </message>
</context>
<context>
    <name>WebText</name>
    <message>
        <source>All puzzles</source>
        <translation>問題一覧</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>ナンプレの盤面</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Reveal cell</source>
        <translation>このマスの答え</translation>
    </message>
    <message>
        <source>Reveal all</source>
        <translation>すべての答え</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Arrow keys move. Hold Shift for a note, or press Space to switch mode.</source>
        <translation>矢印キーで移動します。メモはShiftを押しながら入力するか、Spaceでモードを切り替えます。</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>%2問中%1問クリア</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>%1でクリア</translation>
    </message>
    <message>
        <source>In progress, %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>プレイ中（%1）</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>%1でクリアしました。</translation>
    </message>
    <message>
        <source>Wrong entries, struck through: %1</source>
        <translation>間違い（取り消し線の数字）：%1個</translation>
    </message>
    <message>
        <source>Everything is right so far.</source>
        <translation>ここまではすべて正解です。</translation>
    </message>
    <message>
        <source>No rule is broken so far. This puzzle has several solutions.</source>
        <translation>ここまでルール違反はありません。この問題には解が複数あります。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>この問題には解がありません。</translation>
    </message>
    <message>
        <source>This browser will not keep your progress once you leave the puzzle.</source>
        <translation>このブラウザーでは、問題を離れると途中経過が保存されません。</translation>
    </message>
    <message>
        <source>%1 is already in this box.</source>
        <translation>このブロックにはすでに%1があります。</translation>
    </message>
    <message>
        <source>%1 is already in this region.</source>
        <translation>このエリアにはすでに%1があります。</translation>
    </message>
    <message>
        <source>%1 is already in this row.</source>
        <translation>この行にはすでに%1があります。</translation>
    </message>
    <message>
        <source>%1 is already in this column.</source>
        <translation>この列にはすでに%1があります。</translation>
    </message>
    <message>
        <source>%1 is already on this diagonal.</source>
        <translation>この対角線にはすでに%1があります。</translation>
    </message>
    <message>
        <source>%1 is already in this shaded area.</source>
        <translation>この網掛け領域にはすでに%1があります。</translation>
    </message>
    <message>
        <source>The puzzle does not allow %1 in this cell.</source>
        <translation>この問題では、このマスに%1は入れられません。</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty</source>
        <translation>%1行%2列：空き</translation>
    </message>
    <message>
        <source>Row %1, column %2: empty, notes %3</source>
        <translation>%1行%2列：空き、メモ %3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, given</source>
        <translation>%1行%2列：%3、初期数字</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, conflict</source>
        <translation>%1行%2列：%3、ルール違反</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3, wrong</source>
        <translation>%1行%2列：%3、間違い</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you are translating into, for HTML&apos;s lang attribute.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>These puzzles need JavaScript to be played.</source>
        <translation>この問題をプレイするにはJavaScriptが必要です。</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Go to the progress that came with this page</source>
        <translation>このページに付属する進行状況に切り替える</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Find by number, title or level</source>
        <translation>番号、タイトル、レベルで検索</translation>
    </message>
    <message>
        <source>No puzzle matches.</source>
        <translation>該当する問題はありません。</translation>
    </message>
    <message>
        <source>Solved with help in %1</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>ヘルプありで%1でクリア</translation>
    </message>
    <message>
        <source>Solution revealed</source>
        <translation>解答を表示済み</translation>
    </message>
    <message>
        <source>Solved in %1, with help.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>ヘルプを使って%1でクリアしました。</translation>
    </message>
    <message>
        <source>The solution was revealed. Start again to solve it yourself.</source>
        <translation>解答を表示しました。自分で解くには、最初からやり直してください。</translation>
    </message>
    <message>
        <source>This is the progress that came with the page. Undo brings back what this browser had.</source>
        <translation>これはページに付属する進行状況です。「元に戻す」でこのブラウザーの進行状況に戻せます。</translation>
    </message>
    <message>
        <source>This is the progress that this browser kept, not the one that came with the page.</source>
        <translation>これはこのブラウザーに保存された進行状況で、ページに付属するものではありません。</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>%1 describes a cell to a screen reader, and %2 lists the clues on it.</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>This breaks a rule. %1</source>
        <extracomment>%1 states the rule, in whole sentences.</extracomment>
        <translation>ルールに反しています。%1</translation>
    </message>
    <message>
        <source>%1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>%2にはすでに%1があります。</translation>
    </message>
    <message>
        <source>%2 must add up to %1.</source>
        <extracomment>%1 is a number, and %2 a clue such as &quot;the cage&quot;.</extracomment>
        <translation>%2の合計は%1でなければなりません。</translation>
    </message>
    <message>
        <source>%1 may not repeat here. %2</source>
        <extracomment>%1 is a digit, and %2 states the rule, in whole sentences.</extracomment>
        <translation>ここで%1を重複させることはできません。%2</translation>
    </message>
    <message>
        <source>The sum here must be %1. %2</source>
        <extracomment>%2 states the rule, in whole sentences.</extracomment>
        <translation>ここの合計は%1でなければなりません。%2</translation>
    </message>
    <message>
        <source>Filled in %1, not confirmed</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>%1で記入完了（正解は未確認）</translation>
    </message>
    <message>
        <source>The board is full after %1. No solution came with this puzzle, so this page cannot confirm your answer.</source>
        <extracomment>%1 is a time such as 6:42.</extracomment>
        <translation>%1で盤面が埋まりました。この問題には解答が付いていないため、このページでは正解かどうかを確認できません。</translation>
    </message>
    <message>
        <source>The board is full, but something is wrong. Check can show you where.</source>
        <translation>盤面は埋まりましたが、どこかに間違いがあります。「チェック」で場所を確認できます。</translation>
    </message>
    <message>
        <source>No rule that this page checks is broken so far. No solution came with this puzzle, so the page cannot confirm your entries.</source>
        <translation>今のところ、このページがチェックするルールへの違反はありません。この問題には解答が付いていないため、入力した数字が正しいかは確認できません。</translation>
    </message>
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>&lt;v&gt;%1&lt;/v&gt;の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>どちらでもなければ、&lt;v&gt;%1&lt;/v&gt;自身が%2です。つまり、&lt;g&gt;この3マスのどれかに%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt; can each only be %2.</source>
        <translation>&lt;b&gt;{and:%1}&lt;/b&gt;の候補は、どちらも{and:%2}だけです。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; has only &lt;v&gt;two places for %2&lt;/v&gt;: %3.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;で&lt;v&gt;%2を入れられるのは2か所&lt;/v&gt;だけです（{and:%3}）。</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>つまり、&lt;g&gt;%1&lt;/g&gt;か&lt;g&gt;%2&lt;/g&gt;には必ず%3が入ります。</translation>
    </message>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; can only be %2. Try each, and watch the cells with two digits left in its row, column and box.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、候補が{and:%2}だけのマスがあります。1つずつ試し、同じ行・列・ブロックにある候補が2つのマスに注目しましょう。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;%1&lt;/v&gt; is %2, that %3 blocks &lt;b&gt;%4&lt;/b&gt; through %5.</source>
        <translation>&lt;v&gt;%1&lt;/v&gt;が%2なら、その%3が{or:%5}を通じて&lt;b&gt;%4&lt;/b&gt;を妨げます。</translation>
    </message>
    <message>
        <source>That cell can only be %1, so it must then be %2.</source>
        <translation>そのマスの候補は{and:%1}だけなので、%2が入ります。</translation>
    </message>
    <message>
        <source>Find two cells that can only be %2, and see what they would do to &lt;g&gt;%1&lt;/g&gt; if they were the same digit.</source>
        <translation>候補が{and:%2}だけのマスを2つ見つけ、両方が同じ数字だと&lt;g&gt;%1&lt;/g&gt;がどうなるか調べましょう。</translation>
    </message>
    <message>
        <source>If &lt;b&gt;the first two cells&lt;/b&gt; were both %1, they would block both places, through %2 and %3.</source>
        <translation>&lt;b&gt;先の2マス&lt;/b&gt;が両方とも%1だと、%2と%3を通じて、この2か所をどちらも妨げてしまいます。</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %3.</source>
        <translation>しかし%1には%2が必要なので、両方が%3になることはありません。</translation>
    </message>
</context>
<context>
    <name>WxyzWords</name>
    <message>
        <source>Find four cells with only four digits between them: one in &lt;g&gt;%1&lt;/g&gt;, and three more in its row, column or box.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;のマス1つと、それと同じ行・列・ブロックにある3マスで、候補が合わせて4種類しかないものを探しましょう。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;four cells&lt;/g&gt;: %1. Between them they can only be %2.</source>
        <translation>{and:%1}の&lt;g&gt;4マス&lt;/g&gt;を見てください。候補は合わせて{and:%2}だけです。</translation>
    </message>
    <message>
        <source>So %1 fill at most three of the four cells. That leaves at least one for &lt;g&gt;%2&lt;/g&gt;, which fits only at %3.</source>
        <translation>つまり、{and:%1}で埋められるのは、4マスのうち多くても3マスです。少なくとも1マスは&lt;g&gt;%2&lt;/g&gt;で、それを入れられるのは{and:%3}だけです。</translation>
    </message>
    <message>
        <source>Those that can be &lt;b&gt;%1&lt;/b&gt; all lie in %2, so at most one of them is.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;を入れられるマスはすべて%2にあるので、入るのは多くても1マスです。</translation>
    </message>
    <message>
        <source>Only one of them can be &lt;b&gt;%1&lt;/b&gt;: %2.</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;を入れられるのは、%2の1マスだけです。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>The file was left as it is, because some of it could not be read.</source>
        <translation>読み込めない部分があったため、ファイルは変更していません。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>--json prints text formats only, and cannot be used with --output.</source>
        <translation>--json はテキスト形式だけを出力し、--output とは併用できません。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>There is no such file, and this is not a puzzle or a link.</source>
        <translation>そのようなファイルはなく、問題やリンクとしても読み取れません。</translation>
    </message>
</context>
<context>
    <name>nonet::Appraiser</name>
    <message>
        <source>About this puzzle</source>
        <translation>この問題について</translation>
    </message>
    <message>
        <source>Find the typo</source>
        <translation>入力ミスを探す</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>場所を表示</translation>
    </message>
    <message>
        <source>Working through the puzzle.</source>
        <translation>問題を調べています。</translation>
    </message>
</context>
<context>
    <name>nonet::Archivist</name>
    <message>
        <source>Backup of Nonet games</source>
        <translation>Nonetのゲームのバックアップ</translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation>ゲームの復元</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>バックアップしています…</translation>
    </message>
    <message>
        <source>Not backed up</source>
        <translation>バックアップできませんでした</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>バックアップしました</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln game(s).</source>
        <translation>
            <numerusform>%1に%Ln件のゲームを保存しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>復元しています…</translation>
    </message>
    <message>
        <source>Every game in the backup is being checked.</source>
        <translation>バックアップ内のすべてのゲームを確認しています。</translation>
    </message>
    <message>
        <source>Not restored</source>
        <translation>復元しませんでした</translation>
    </message>
    <message>
        <source>The restore was stopped, and nothing was changed.</source>
        <translation>復元を中止しました。何も変更されていません。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>復元しました</translation>
    </message>
    <message>
        <source>Nothing to restore</source>
        <translation>復元するものはありません</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were added.</source>
        <translation>
            <numerusform>%Ln件のゲームを追加しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were further on in the backup, and were brought up to date.</source>
        <translation>
            <numerusform>%Ln件のゲームはバックアップのほうが進んでいたため、更新しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had other moves in the backup, so both versions are in Games.</source>
        <translation>
            <numerusform>%Ln件のゲームはバックアップと手順が異なるため、両方を「ゲーム一覧」に残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You already had %Ln game(s) of the backup.</source>
        <translation>
            <numerusform>バックアップ内の%Ln件のゲームは、すでに保存されていました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln damaged game(s) had to be left out.</source>
        <translation>
            <numerusform>破損していた%Ln件のゲームは除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup holds no games.</source>
        <translation>バックアップにゲームがありません。</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>損傷が広範囲のため、ほかにも失われたゲームがあるかもしれません。</translation>
    </message>
    <message>
        <source>Your progress in the course and in practice was brought up to date.</source>
        <translation>コースと練習の進み具合を更新しました。</translation>
    </message>
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>nonet::Bench</name>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>nonet::BinBar</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>A deletion can be undone for a day, and that one is older.</source>
        <translation>削除を取り消せるのは1日以内です。この削除はそれより前のものです。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted.</source>
        <translation>
            <numerusform>%Ln件のゲームを削除しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::BoardChoice</name>
    <message>
        <source>&amp;Diagonals</source>
        <translation>対角線(&amp;D)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>nonet::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Click, or press Space, to play on.</source>
        <translation>クリックかSpaceキーで再開します。</translation>
    </message>
</context>
<context>
    <name>nonet::Calendar</name>
    <message>
        <source>Today, %1</source>
        <translation>今日、%1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n puzzle(s) done</source>
        <translation>
            <numerusform>%1：%n問クリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous Month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Next Month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>%1 is the name of a month, and %2 its year.</extracomment>
        <translation>%2年%1</translation>
    </message>
</context>
<context>
    <name>nonet::CardHost</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>nonet::CardView</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a message&apos;s title and text</comment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>nonet::CheckPage</name>
    <message>
        <source>Show the tr&amp;ue candidates</source>
        <translation>真の候補を表示(&amp;U)</translation>
    </message>
    <message>
        <source>The digits that a cell takes in some solution. A cell that can take any digit stays blank.</source>
        <translation>いずれかの解でそのマスに入る数字です。どの数字も入りうるマスは空白のままです。</translation>
    </message>
    <message>
        <source>A blank board</source>
        <translation>空の盤面</translation>
    </message>
    <message>
        <source>Choose a tool, and draw. After each change, Nonet counts the solutions here.</source>
        <translation>ツールを選んで描きましょう。変更のたびに、Nonetが解の数をここに表示します。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Looking for the clash…</source>
        <translation>矛盾を探しています…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解は1つ</translation>
    </message>
    <message>
        <source>Looking for what it does not need…</source>
        <translation>なくてもよいものを探しています…</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n that can go at once</source>
        <translation>
            <numerusform>同時に省ける%n個を削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln solution(s)</source>
        <translation>
            <numerusform>解は%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>複数解</translation>
    </message>
    <message>
        <source>Counting them…</source>
        <translation>数えています…</translation>
    </message>
    <message>
        <source>The search ended early, so some candidates on the board may be in no solution.</source>
        <translation>探索が途中で終わったため、どの解にも現れない候補が盤面に残っている可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in %n cell(s).</source>
        <translation>
            <numerusform>解によって%nマスが異なります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>探索を続ける</translation>
    </message>
</context>
<context>
    <name>nonet::CombinationBox</name>
    <message>
        <source>Click a combination to strike it out, or to bring it back.</source>
        <translation>組み合わせをクリックすると、消したり戻したりできます。</translation>
    </message>
    <message>
        <source>Space strikes a combination out, or brings it back.</source>
        <translation>スペースキーで、組み合わせを消したり戻したりできます。</translation>
    </message>
    <message>
        <source>Next sum</source>
        <translation>次の合計</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1, struck out</source>
        <translation>%1、消去済み</translation>
    </message>
</context>
<context>
    <name>nonet::Commentator</name>
    <message>
        <source>Your game</source>
        <translation>あなたのゲーム</translation>
    </message>
    <message>
        <source>Skip to the summary</source>
        <translation>まとめへ進む</translation>
    </message>
    <message>
        <source>Moment %1 of %2</source>
        <translation>場面 %1/%2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>手順を見る</translation>
    </message>
    <message>
        <source>Why is it wrong?</source>
        <translation>なぜ間違い？</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>練習する</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>This is a hard spot, and needs a long search.</source>
        <translation>難しい局面なので、探索に時間がかかります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>First moment</source>
        <translation>最初の場面</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>次の場面</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>このテクニックを学ぶ</translation>
    </message>
</context>
<context>
    <name>nonet::CompareDialog</name>
    <message>
        <source>Row %1, column %2 was read as empty.</source>
        <translation>%1行%2列は空きマスと読み取りました。</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in print.</source>
        <translation>%1行%2列は印刷の%3と読み取りました。</translation>
    </message>
    <message>
        <source>Row %1, column %2 was read as %3, in pen.</source>
        <translation>%1行%2列は手書きの%3と読み取りました。</translation>
    </message>
    <message>
        <source>Print or pen</source>
        <translation>印刷か手書きか</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Compare with the Picture</source>
        <translation>画像と見比べる</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>A given (Space)</source>
        <translation>初期数字（スペース）</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>手書き</translation>
    </message>
    <message>
        <source>Your own entry (Space)</source>
        <translation>自分で入れた数字（スペース）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>&amp;Mark the corners…</source>
        <translation>四隅を指定(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Edit the rules…</source>
        <translation>ルールを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>このままプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>要確認：%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Correct it, or press Enter if it is right. N skips it.</source>
        <translation>修正するか、正しければEnterを押してください。Nでスキップします。</translation>
    </message>
    <message>
        <source>Compare the framed cells with the picture. N goes to the next.</source>
        <translation>枠の付いたマスを画像と見比べてください。Nで次へ進みます。</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>合っている</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解は1つ</translation>
    </message>
    <message>
        <source>No cell is in doubt. Press Enter to play, or select a cell to correct it.</source>
        <translation>要確認のマスはありません。Enterでプレイするか、マスを選んで修正してください。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>A printed digit may be misread, or one in pen taken for print.</source>
        <translation>印刷の数字を読み違えたか、手書きの数字を印刷とみなしたかもしれません。</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>解が複数</translation>
    </message>
    <message>
        <source>A printed digit may be missing or taken for pen, or a rule may be missing.</source>
        <translation>印刷の数字を見落としたか手書きとみなした、またはルールが足りない可能性があります。</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to count its solutions.</source>
        <translation>この問題はとても難しく、Nonetはまだ解の数を数えられていません。</translation>
    </message>
</context>
<context>
    <name>nonet::Copier</name>
    <message>
        <source>Copied the puzzle as one line.</source>
        <translation>問題を1行形式でコピーしました。</translation>
    </message>
    <message>
        <source>Copied the puzzle as a grid.</source>
        <translation>問題を盤面の形でコピーしました。</translation>
    </message>
    <message>
        <source>Copied a link to the puzzle.</source>
        <translation>問題へのリンクをコピーしました。</translation>
    </message>
    <message>
        <source>Copied the position with its pencil marks.</source>
        <translation>局面を候補付きでコピーしました。</translation>
    </message>
    <message>
        <source>Copied a picture of the board.</source>
        <translation>盤面の画像をコピーしました。</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>コピーできませんでした</translation>
    </message>
</context>
<context>
    <name>nonet::CornerDialog</name>
    <message>
        <source>&amp;Turn the picture</source>
        <translation>画像を回転(&amp;T)</translation>
    </message>
    <message>
        <source>Type it &amp;in</source>
        <translation>手で入力(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Read the grid</source>
        <translation>盤面を読み取る(&amp;R)</translation>
    </message>
    <message>
        <source>Mark the Grid</source>
        <translation>盤面の位置を指定</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>ページ(&amp;P)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Cannot show this page</source>
        <translation>このページは表示できません</translation>
    </message>
    <message>
        <source>These corners make no grid</source>
        <translation>この四隅では盤面になりません</translation>
    </message>
    <message>
        <source>Put each on a different corner of the grid, so that no lines cross.</source>
        <translation>線が交差しないように、それぞれを盤面の別々の角に置いてください。</translation>
    </message>
    <message>
        <source>Reading the grid…</source>
        <translation>盤面を読み取っています…</translation>
    </message>
    <message>
        <source>No grid was read</source>
        <translation>盤面を読み取れませんでした</translation>
    </message>
    <message>
        <source>Move them closer to its corners and try again, or type the puzzle in with the picture beside it.</source>
        <translation>もっと角に近づけてやり直すか、画像を見ながら問題を入力してください。</translation>
    </message>
    <message>
        <source>Where is the grid?</source>
        <translation>盤面はどこですか？</translation>
    </message>
    <message>
        <source>Drag each ring onto a corner of the grid.</source>
        <translation>それぞれの輪を盤面の角までドラッグしてください。</translation>
    </message>
    <message>
        <source>Or choose a ring with Tab, and move it with the arrow keys. Shift makes small steps.</source>
        <translation>Tabで輪を選び、矢印キーで動かすこともできます。Shiftを押すと少しずつ動きます。</translation>
    </message>
</context>
<context>
    <name>nonet::CornerView</name>
    <message>
        <source>Top left corner</source>
        <translation>左上の角</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上の角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下の角</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下の角</translation>
    </message>
    <message>
        <source>%1% from the left and %2% from the top</source>
        <translation>左から%1%、上から%2%</translation>
    </message>
</context>
<context>
    <name>nonet::Course</name>
    <message>
        <source>That completes the first stage of the course.</source>
        <translation>コースの最初のステージを修了しました。</translation>
    </message>
    <message>
        <source>That completes a stage of the course: %1.</source>
        <translation>コースのステージ「%1」を修了しました。</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point. Finishing it completes the stage.</source>
        <translation>この問題では、どこかでこのテクニックが必要になります。クリアするとステージ修了です。</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <translation>コース：%1</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>はじめてのゲーム</translation>
    </message>
    <message>
        <source>Every row, column and box holds the digits 1 to %1, once each.</source>
        <translation>どの行、列、ブロックにも、1～%1の数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Look for a box in which a missing digit fits only one cell. Choose that cell, then enter the digit.</source>
        <translation>足りない数字の入るマスが1つしかないブロックを探しましょう。そのマスを選んで、数字を入れます。</translation>
    </message>
    <message>
        <source>Wrong digits now stay on the board. Undo takes one back, and Hint helps whenever you are stuck.</source>
        <translation>ここからは、間違った数字も盤面に残ります。「元に戻す」で取り消せます。行き詰まったら「ヒント」を使いましょう。</translation>
    </message>
</context>
<context>
    <name>nonet::CourseDialog</name>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Your first moves</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>The rules of Sudoku, on a small board</source>
        <translation>小さな盤面で学ぶ数独のルール</translation>
    </message>
    <message>
        <source>Placement test</source>
        <translation>レベル判定テスト</translation>
    </message>
    <message numerus="yes">
        <source>At most %n positions, to skip what you know already</source>
        <translation>
            <numerusform>最大%n問で、知っている内容をスキップ</numerusform>
        </translation>
    </message>
    <message>
        <source>The course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Main path: %1 of %2 stages are behind you. Nothing is locked.</source>
        <translation>メインコース：%2ステージ中%1ステージを通過。どのステージも自由に選べます。</translation>
    </message>
</context>
<context>
    <name>nonet::CourseHead</name>
    <message>
        <source>Steps of this stage</source>
        <translation>このステージのステップ</translation>
    </message>
    <message>
        <source>Do not skip it</source>
        <translation>スキップしない</translation>
    </message>
    <message>
        <source>Skip it: I know this</source>
        <translation>知っているのでスキップ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>nonet::CourseOverview</name>
    <message>
        <source>Your skills</source>
        <translation>習得状況</translation>
    </message>
    <message>
        <source>The whole course is behind you</source>
        <translation>コースをすべて終えました</translation>
    </message>
    <message>
        <source>Every stage stays open for practice.</source>
        <translation>どのステージも、いつでも練習できます。</translation>
    </message>
    <message>
        <source>Under way: %1</source>
        <comment>stage</comment>
        <translation>学習中：%1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <comment>stage</comment>
        <translation>次：%1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Take the placement test</source>
        <translation>レベル判定テストを受ける</translation>
    </message>
    <message>
        <source>Never played? Start with the rules</source>
        <translation>初めての方はルールから</translation>
    </message>
    <message>
        <source>Due for review</source>
        <translation>復習の時期</translation>
    </message>
    <message>
        <source>Nothing is due. A technique that gave you trouble comes back here after a while.</source>
        <translation>今は復習するものがありません。苦戦したテクニックは、しばらくするとここに出てきます。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>復習する</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>おすすめの問題</translation>
    </message>
</context>
<context>
    <name>nonet::DailyShelf</name>
    <message>
        <source>Back to today</source>
        <translation>今日に戻る</translation>
    </message>
    <message>
        <source>Puzzles of the day</source>
        <translation>今日の問題</translation>
    </message>
    <message>
        <source>The puzzles of %1</source>
        <translation>%1の問題</translation>
    </message>
</context>
<context>
    <name>nonet::Dealer</name>
    <message>
        <source>Puzzle of the day, %1</source>
        <translation>今日の問題（%1）</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>a date, in Qt&apos;s notation</comment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Making your puzzle</source>
        <translation>問題を作成中</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>待っている間もプレイを続けられます。</translation>
    </message>
    <message>
        <source>No such puzzle</source>
        <translation>条件に合う問題がありません</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>選び直す</translation>
    </message>
</context>
<context>
    <name>nonet::DifficultyPicker</name>
    <message>
        <source>How to choose the difficulty</source>
        <translation>難しさの選び方</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>レート</translation>
    </message>
    <message>
        <source>Only classic 9×9 puzzles have a rating.</source>
        <translation>レートが付くのは、標準の9×9の問題だけです。</translation>
    </message>
    <message>
        <source>The technique that the puzzle needs</source>
        <translation>問題に必要なテクニック</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>レートの下限</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>レートの上限</translation>
    </message>
    <message>
        <source>The rating is that of a puzzle’s hardest step, on the scale of Sudoku Explainer. Singles go up to 2.3, pairs, fish and wings lie between 3 and 5.4, and chains begin at 6.5. A narrow band of high ratings can take some seconds.</source>
        <translation>レートは、問題でいちばん難しい一手をSudoku Explainerの尺度で表したものです。シングルは2.3まで、二国同盟、フィッシュ、ウィングは3～5.4、チェーンは6.5からです。高いレートを狭い範囲で指定すると、数秒かかることがあります。</translation>
    </message>
    <message>
        <source>At this level these rules would play no part.</source>
        <translation>このレベルでは、これらのルールの出番がありません。</translation>
    </message>
    <message>
        <source>This level is offered only on larger boards.</source>
        <translation>このレベルは、もっと大きな盤面でのみ選べます。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a level, and %2 the sentence that says what a technique of that level does.</extracomment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>nonet::DigitButton</name>
    <message>
        <source>Colour %1</source>
        <translation>色%1</translation>
    </message>
    <message numerus="yes">
        <source>%n left to place</source>
        <translation>
            <numerusform>残り%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::DraftClipboard</name>
    <message>
        <source>There was more than one puzzle. This is the first that could be read.</source>
        <translation>問題が複数ありました。これは最初に読み取れた問題です。</translation>
    </message>
    <message>
        <source>Only a board of rows, columns and regions can be edited.</source>
        <translation>編集できるのは、行・列・エリアからなる盤面だけです。</translation>
    </message>
    <message>
        <source>The copy has only the rules that Nonet knows. The setter’s drawings, fog and solution are left out.</source>
        <translation>コピーに含まれるのは、Nonetが対応しているルールだけです。作者の図形、霧、解答は含まれません。</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>貼り付けできませんでした</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>貼り付けるテキストやファイルがありません。</translation>
    </message>
    <message>
        <source>Pasted in part</source>
        <translation>一部だけ貼り付けました</translation>
    </message>
    <message>
        <source>Not shared</source>
        <translation>共有できませんでした</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>リンクをコピーしました</translation>
    </message>
    <message>
        <source>It opens the puzzle in SudokuPad, or in Nonet.</source>
        <translation>このリンクで、SudokuPadやNonetで問題を開けます。</translation>
    </message>
</context>
<context>
    <name>nonet::Editor</name>
    <message>
        <source>This draft is not stored</source>
        <translation>この下書きは保存されていません</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>問題の入力</translation>
    </message>
    <message>
        <source>Go on with your last draft</source>
        <translation>前回の下書きを続ける</translation>
    </message>
    <message>
        <source>This puzzle cannot be edited</source>
        <translation>この問題は編集できません</translation>
    </message>
    <message>
        <source>Copied in part</source>
        <translation>一部だけコピーしました</translation>
    </message>
    <message>
        <source>That draft stays where it is</source>
        <translation>その下書きは開きませんでした</translation>
    </message>
    <message>
        <source>It has been deleted.</source>
        <translation>すでに削除されています。</translation>
    </message>
    <message>
        <source>Back to the &amp;Editor…</source>
        <translation>エディターに戻る(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Enter a Puzzle…</source>
        <translation>問題を入力(&amp;E)…</translation>
    </message>
    <message>
        <source>Test finished</source>
        <translation>テスト終了</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>かかった時間は%1です。</translation>
    </message>
    <message>
        <source>Testing your draft</source>
        <translation>下書きをテスト中</translation>
    </message>
    <message>
        <source>This game is not kept or counted. %1 takes you back at any time.</source>
        <translation>このゲームは保存されず、成績にも入りません。%1でいつでも戻れます。</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>エディターに戻る</translation>
    </message>
</context>
<context>
    <name>nonet::EffortChart</name>
    <message>
        <source>Effort of each step</source>
        <translation>各手順の難しさ</translation>
    </message>
</context>
<context>
    <name>nonet::EntryDialog</name>
    <message>
        <source>What to enter</source>
        <translation>入力する内容</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Givens</source>
        <translation>初期数字(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Regions</source>
        <translation>エリア(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cages</source>
        <translation>ケージ(&amp;C)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Clear givens</source>
        <translation>初期数字を消去</translation>
    </message>
    <message>
        <source>&amp;Play it as it is</source>
        <translation>このままプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Put the &amp;setter’s tools away</source>
        <translation>作問ツールを隠す(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Setter’s tools</source>
        <translation>作問ツール(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>nonet::Exchange</name>
    <message>
        <source>Puzzle &amp;List</source>
        <translation>問題一覧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Print a &amp;Booklet…</source>
        <translation>問題集を印刷(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>問題をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;As</source>
        <translation>形式を選択してコピー(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>盤面(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Pencil Marks</source>
        <translation>候補付きの盤面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Link</source>
        <translation>リンク(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>画像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste Puzzle</source>
        <translation>問題を貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Enter a Puzzle</source>
        <translation>問題の入力</translation>
    </message>
    <message>
        <source>Check the Puzzle</source>
        <translation>問題の確認</translation>
    </message>
    <message>
        <source>Edit a Cop&amp;y…</source>
        <translation>コピーを編集(&amp;Y)…</translation>
    </message>
</context>
<context>
    <name>nonet::Exporter</name>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG画像</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG画像</translation>
    </message>
    <message>
        <source>Playable web page</source>
        <translation>遊べるウェブページ</translation>
    </message>
    <message>
        <source>%1…</source>
        <extracomment>An entry of the Export menu. %1 is the name of a file format.</extracomment>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Should it show the entries and notes that you have made?</source>
        <translation>入力した数字とメモも含めますか？</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Export the puzzle alone</source>
        <translation>問題だけをエクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>Something would be lost</source>
        <translation>一部の情報が失われます</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>このままエクスポート</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1をエクスポートしました。</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>エクスポートできませんでした</translation>
    </message>
    <message>
        <source>The format “%1” cannot hold everything. Only the exported file is affected.</source>
        <extracomment>%1 is the name of a file format.</extracomment>
        <translation>「%1」形式には、すべての情報を保存できません。影響があるのはエクスポートするファイルだけです。</translation>
    </message>
</context>
<context>
    <name>nonet::Farewell</name>
    <message>
        <source>Rescued moves</source>
        <translation>退避した手</translation>
    </message>
    <message>
        <source>Nonet was ended while it could not store your moves, and saved them here instead. Use Open to play on.</source>
        <translation>手を保存できない状態でNonetが終了されたため、代わりにここへ退避しました。「開く」で続きを遊べます。</translation>
    </message>
</context>
<context>
    <name>nonet::FilterActions</name>
    <message>
        <source>&amp;All Notes</source>
        <translation>すべてのメモ(&amp;A)</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>メモが2つのマス(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next Digit</source>
        <translation>次の数字(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Digit</source>
        <translation>前の数字(&amp;P)</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1のみ</translation>
    </message>
</context>
<context>
    <name>nonet::FilterBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>All</source>
        <comment>games</comment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>すべてのレベル</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>下書き</translation>
    </message>
</context>
<context>
    <name>nonet::FilterStrip</name>
    <message>
        <source>Show notes</source>
        <translation>表示するメモ</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>すべてのメモ</translation>
    </message>
    <message>
        <source>Show all notes</source>
        <translation>すべてのメモを表示</translation>
    </message>
    <message>
        <source>Show only the note %1</source>
        <translation>%1のメモだけを表示</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>2択</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>メモが2つのマスを表示</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a command and its key</comment>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>nonet::Finale</name>
    <message>
        <source>Try the level “%1”</source>
        <extracomment>%1 is the name of a level.</extracomment>
        <translation>「%1」に挑戦</translation>
    </message>
    <message>
        <source>Your result is copied</source>
        <translation>結果をコピーしました</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Filled in</source>
        <translation>すべて埋まりました</translation>
    </message>
    <message>
        <source>You filled the board in %1, and broke no rule that Nonet checks.</source>
        <translation>%1で盤面を埋めました。Nonetがチェックするルールへの違反はありません。</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>解答を表示しました</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>「元に戻す」で、解答を盤面から消せます。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>You finished it in %1, all on your own.</source>
        <translation>%1で、すべて自力でクリアしました。</translation>
    </message>
    <message>
        <source>You finished it in %1, with some help.</source>
        <translation>%1で、手助けを借りてクリアしました。</translation>
    </message>
    <message>
        <source>You are ready for the next level.</source>
        <translation>次のレベルに進む力が付いています。</translation>
    </message>
</context>
<context>
    <name>nonet::FinishPage</name>
    <message>
        <source>Any level</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>点対称</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90度回転</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>対角線対称</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称性</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>Nonet adds as little as it can, and takes nothing away.</source>
        <translation>Nonetは追加をできるだけ少なく抑え、何も削除しません。</translation>
    </message>
    <message>
        <source>Finish it for me</source>
        <translation>おまかせで仕上げる</translation>
    </message>
    <message>
        <source>Finishing it…</source>
        <translation>仕上げています…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>別の案を試す</translation>
    </message>
</context>
<context>
    <name>nonet::FirstMovesGuide</name>
    <message>
        <source>The selected cell is right as it is. Choose an empty cell first.</source>
        <translation>選択中のマスは、そのままで合っています。先に空きマスを選びましょう。</translation>
    </message>
    <message>
        <source>Play a 6×6 game</source>
        <translation>6×6をプレイ</translation>
    </message>
    <message>
        <source>Go straight to 9×9</source>
        <translation>すぐ9×9へ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>その数字ではありません</translation>
    </message>
    <message>
        <source>No harm done. Try another digit, or another cell.</source>
        <translation>大丈夫です。別の数字か、別のマスを試しましょう。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
</context>
<context>
    <name>nonet::GameSession</name>
    <message>
        <source>Stored games</source>
        <translation>ゲームの記録</translation>
    </message>
    <message>
        <source>Your last game</source>
        <translation>前回のゲーム</translation>
    </message>
    <message>
        <source>That game stays where it is</source>
        <translation>そのゲームは開きませんでした</translation>
    </message>
</context>
<context>
    <name>nonet::GameStore</name>
    <message>
        <source>The file of your games was damaged, so Nonet has begun a new one. The old one is kept as %1.</source>
        <translation>ゲームの記録ファイルが壊れていたため、新しく作成しました。古いファイルは%1として残してあります。</translation>
    </message>
    <message>
        <source>The disk is full, so your moves are not being stored. Play on: they will be once there is room.</source>
        <translation>ディスクがいっぱいのため、操作を記録できていません。プレイは続けられます。空きができしだい記録されます。</translation>
    </message>
    <message>
        <source>Nonet may not write to %1, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>%1への書き込みが許可されていないため、操作を記録できていません。このゲームを残すには「保存」を使ってください。</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Play on: your moves will be stored once it lets go.</source>
        <translation>別のプログラムが、ゲームの記録ファイルをロックしています。プレイは続けられます。ロックが解除されしだい記録されます。</translation>
    </message>
    <message>
        <source>The file of your games in %1 is damaged, so your moves are not being stored. Use Save to keep this game.</source>
        <translation>%1にあるゲームの記録ファイルが壊れているため、操作を記録できていません。このゲームを残すには「保存」を使ってください。</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone. Use Save to keep this game.</source>
        <translation>ゲームの記録は新しいバージョンのNonetで作られたため、このバージョンでは変更しません。このゲームを残すには「保存」を使ってください。</translation>
    </message>
    <message>
        <source>The stored game is damaged and cannot be resumed. It has been left as it is.</source>
        <translation>記録されたゲームが壊れていて、再開できません。データはそのまま残してあります。</translation>
    </message>
    <message>
        <source>That game is open in another Nonet window, so this window plays a different one.</source>
        <translation>そのゲームは別のNonetのウィンドウで開かれているため、このウィンドウでは別のゲームをプレイします。</translation>
    </message>
    <message>
        <source>Your moves could not be stored in %1 (%2). The disk may be full. Nonet will keep trying.</source>
        <translation>操作を%1に記録できませんでした（%2）。ディスクがいっぱいかもしれません。引き続き再試行します。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1のあるディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Nonet may not write to %1.</source>
        <translation>Nonetには%1への書き込み権限がありません。</translation>
    </message>
    <message>
        <source>Another program has locked the file of your games. Try again in a moment.</source>
        <translation>別のプログラムがゲームのファイルをロックしています。少し待ってからやり直してください。</translation>
    </message>
    <message>
        <source>Your games were stored by a newer version of Nonet, and this one leaves them alone.</source>
        <translation>ゲームは新しいバージョンのNonetで保存されているため、このバージョンでは変更しません。</translation>
    </message>
    <message>
        <source>The file of your games in %1 could not be used (%2). The disk may be full.</source>
        <translation>%1にあるゲームのファイルを使用できませんでした（%2）。ディスクがいっぱいの可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be deleted while open in another Nonet window.</source>
        <translation>
            <numerusform>%Ln件のゲームは別のNonetウィンドウで開かれているため、削除できませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file of your games in %1 was deleted or replaced while Nonet was running. The game on the table goes into the new one.</source>
        <translation>Nonetの実行中に、%1のゲームのファイルが削除または置き換えられました。プレイ中のゲームは新しいファイルに保存されます。</translation>
    </message>
    <message>
        <source>No game could be rescued.</source>
        <translation>復旧できたゲームはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were rescued.</source>
        <translation>
            <numerusform>%Ln件のゲームを復旧しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) were lost.</source>
        <translation>
            <numerusform>%Ln件のゲームが失われました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No game was lost.</source>
        <translation>失われたゲームはありません。</translation>
    </message>
    <message>
        <source>The damage is so wide that more games may be missing.</source>
        <translation>損傷が広範囲のため、ほかにも失われたゲームがあるかもしれません。</translation>
    </message>
    <message>
        <source>That draft is open in another Nonet window.</source>
        <translation>その下書きは別のNonetのウィンドウで開かれています。</translation>
    </message>
</context>
<context>
    <name>nonet::GamesDialog</name>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>もう一度(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>振り返り(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム一覧</translation>
    </message>
    <message>
        <source>Play the same puzzle from the start, as a new game.</source>
        <translation>同じ問題を、新しいゲームとして最初からプレイします。</translation>
    </message>
    <message>
        <source>No such games</source>
        <translation>該当するゲームなし</translation>
    </message>
    <message>
        <source>None of your games fits these filters.</source>
        <translation>この条件に合うゲームはありません。</translation>
    </message>
    <message>
        <source>Show all games</source>
        <translation>すべてのゲームを表示</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>表示できるゲームがありません</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>ゲームはまだありません</translation>
    </message>
    <message>
        <source>Every game is kept here from its first move, so you can start another and come back whenever you like.</source>
        <translation>どのゲームも最初の一手からここに保存されます。別のゲームを始めても、いつでも戻れます。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s) selected</source>
        <translation>
            <numerusform>%Ln件中%L1件を選択</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln件のゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
</context>
<context>
    <name>nonet::GamesModel</name>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
</context>
<context>
    <name>nonet::GamesView</name>
    <message>
        <source>Games</source>
        <translation>ゲーム一覧</translation>
    </message>
</context>
<context>
    <name>nonet::Header</name>
    <message>
        <source>Playing time</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>ナンプレ</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>nonet::Hinter</name>
    <message>
        <source>Looking for a hint</source>
        <translation>ヒントを探しています</translation>
    </message>
    <message>
        <source>This is a hard position. Now trying: %1.</source>
        <translation>難しい局面です。「%1」を試しています。</translation>
    </message>
    <message>
        <source>Checking the position.</source>
        <translation>局面を確認しています。</translation>
    </message>
    <message>
        <source>Just give me a digit</source>
        <translation>数字だけ教えてもらう</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>手順 %1/%2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2ページ</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>このテクニックを学ぶ</translation>
    </message>
    <message>
        <source>Go back to the last correct position</source>
        <translation>間違える前の局面に戻る</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解説を見る</translation>
    </message>
    <message>
        <source>Show the digit</source>
        <translation>数字を表示</translation>
    </message>
    <message>
        <source>Read the first part</source>
        <translation>最初の部分を読む</translation>
    </message>
    <message>
        <source>Read all the reasoning</source>
        <translation>推論をすべて読む</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Let Nonet judge my notes</source>
        <translation>メモの扱いをNonetに任せる</translation>
    </message>
    <message>
        <source>My notes are only reminders</source>
        <translation>メモは覚え書きとして扱う</translation>
    </message>
    <message>
        <source>My notes list every possible digit</source>
        <translation>メモはすべての候補として扱う</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>図形の意味を指定…</translation>
    </message>
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>一度に開けるファイルは1つだけです。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far.</source>
        <translation>
            <numerusform>ここまでに%Ln問を読み込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>問題を読み込めませんでした</translation>
    </message>
    <message>
        <source>Cannot open %1</source>
        <translation>%1を開けません</translation>
    </message>
    <message>
        <source>A rule may be missing</source>
        <translation>ルールが欠けている可能性があります</translation>
    </message>
    <message>
        <source>There is no text, picture or file to paste.</source>
        <translation>貼り付けられるテキスト、画像、ファイルがありません。</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>画像を読み取っています…</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2ページ</translation>
    </message>
</context>
<context>
    <name>nonet::Interpreter</name>
    <message>
        <source>That proves out</source>
        <translation>ルールを確認できました</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has exactly one solution. Nonet now checks them all, and hints can use them.</source>
        <translation>このルールなら、問題の解はちょうど1つです。これからはNonetがすべてのルールをチェックし、ヒントにも使えます。</translation>
    </message>
</context>
<context>
    <name>nonet::KeyRemark</name>
    <message>
        <source>This digit is part of the puzzle. Choose an empty cell.</source>
        <translation>この数字は問題の一部です。空いているマスを選んでください。</translation>
    </message>
    <message>
        <source>Notes go only in empty cells.</source>
        <translation>メモは空いているマスにだけ書けます。</translation>
    </message>
    <message>
        <source>This board has only the digits 1 to %1.</source>
        <translation>この盤面で使う数字は1から%1までです。</translation>
    </message>
</context>
<context>
    <name>nonet::Keypad</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>キーパッド</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>隅メモ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Digit</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Enter digits. Space changes the mode.</source>
        <translation>数字を入力します。スペースでモードを切り替えます。</translation>
    </message>
    <message>
        <source>Note what a cell can hold (Ctrl + digit).</source>
        <translation>マスに入りうる数字をメモします（Ctrl+数字）。</translation>
    </message>
    <message>
        <source>Note where a digit can go (Shift + digit).</source>
        <translation>数字の入りうる場所をメモします（Shift+数字）。</translation>
    </message>
    <message>
        <source>Colour cells (Ctrl + Shift + digit).</source>
        <translation>マスに色を付けます（Ctrl+Shift+数字）。</translation>
    </message>
</context>
<context>
    <name>nonet::LessonColumn</name>
    <message>
        <source>The idea</source>
        <translation>考え方</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>解説</translation>
    </message>
</context>
<context>
    <name>nonet::Library</name>
    <message>
        <source>&amp;Games…</source>
        <translation>ゲーム一覧(&amp;G)…</translation>
    </message>
    <message>
        <source>Stat&amp;istics…</source>
        <translation>成績(&amp;I)…</translation>
    </message>
    <message>
        <source>Bac&amp;k Up Games…</source>
        <translation>ゲームをバックアップ(&amp;K)…</translation>
    </message>
    <message>
        <source>Restore Ga&amp;mes…</source>
        <translation>ゲームを復元(&amp;M)…</translation>
    </message>
</context>
<context>
    <name>nonet::ListDialog</name>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle List</source>
        <translation>問題一覧</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln puzzle(s) done</source>
        <translation>
            <numerusform>%Ln問中%L1問クリア</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted puzzles</source>
        <translation>貼り付けた問題</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) could not be read</source>
        <translation>
            <numerusform>%Ln問を読み込めませんでした</numerusform>
        </translation>
    </message>
    <message>
        <source>P&amp;rint…</source>
        <translation>印刷(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Export all</source>
        <translation>すべてエクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
</context>
<context>
    <name>nonet::LiveVerdict</name>
    <message>
        <source>Keep searching</source>
        <translation>探索を続ける</translation>
    </message>
</context>
<context>
    <name>nonet::MarkerLegend</name>
    <message>
        <source>Long think</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>間違い</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>手助け</translation>
    </message>
</context>
<context>
    <name>nonet::MarkingBars</name>
    <message>
        <source>&amp;Mark Up</source>
        <translation>書き込み(&amp;M)</translation>
    </message>
    <message>
        <source>Clic&amp;k Notes to Toggle or Place Them</source>
        <translation>クリックでメモを切り替え・確定(&amp;K)</translation>
    </message>
    <message>
        <source>Show &amp;Notes</source>
        <translation>表示するメモ(&amp;N)</translation>
    </message>
    <message>
        <source>Filter &amp;Bar</source>
        <translation>フィルターバー(&amp;B)</translation>
    </message>
    <message>
        <source>Marking &amp;Tools</source>
        <translation>書き込みツール(&amp;T)</translation>
    </message>
</context>
<context>
    <name>nonet::Matchmaker</name>
    <message>
        <source>Making your puzzle</source>
        <translation>問題を作成しています</translation>
    </message>
    <message>
        <source>You can play on while you wait.</source>
        <translation>待っている間もプレイを続けられます。</translation>
    </message>
    <message>
        <source>A puzzle for you</source>
        <translation>おすすめの問題</translation>
    </message>
    <message>
        <source>It is at the level that you are working on.</source>
        <translation>今取り組んでいるレベルの問題です。</translation>
    </message>
    <message>
        <source>It needs a technique that Nonet has not seen you use yet: %1.</source>
        <translation>まだ使った記録のないテクニック「%1」が必要です。</translation>
    </message>
    <message>
        <source>It needs a technique that you are working on: %1.</source>
        <translation>練習中のテクニック「%1」が必要です。</translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>このテクニックを学ぶ</translation>
    </message>
</context>
<context>
    <name>nonet::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>ソルバー(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>Puzzle of the &amp;Day</source>
        <translation>今日の問題(&amp;D)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>一時停止(&amp;U)</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>最初からやり直す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>消去(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fill In All Notes</source>
        <translation>すべての候補をメモ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>すべて選択(&amp;S)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Board</source>
        <translation>盤面全体(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>解答(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About This Puzzle</source>
        <translation>この問題について(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;teps…</source>
        <translation>手順(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Watch…</source>
        <translation>探索を見る(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Review…</source>
        <translation>振り返り(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Practice…</source>
        <translation>練習(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Techniques…</source>
        <translation>テクニック(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;About Nonet</source>
        <translation>Nonetについて(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>設定(&amp;E)…</translation>
    </message>
    <message>
        <source>Chec&amp;kpoint Here</source>
        <translation>ここをチェックポイントに(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Back to Checkpoint</source>
        <translation>チェックポイントに戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;How to Play…</source>
        <translation>遊び方(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translation>ショートカット(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Rules of This Puzzle</source>
        <translation>この問題のルール(&amp;R)</translation>
    </message>
    <message>
        <source>Always Number &amp;Rows and Columns</source>
        <translation>行と列の番号を常に表示(&amp;R)</translation>
    </message>
    <message>
        <source>Say What the &amp;Drawings Mean…</source>
        <translation>図形の意味を指定(&amp;D)…</translation>
    </message>
    <message>
        <source>Toda&amp;y</source>
        <translation>今日(&amp;Y)</translation>
    </message>
    <message>
        <source>A Puzzle &amp;for Me</source>
        <translation>おすすめの問題(&amp;F)</translation>
    </message>
    <message>
        <source>Select Box, Row or Colum&amp;n</source>
        <translation>ブロック・行・列を選択(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Check My Reasoning</source>
        <translation>自分の推論を確認(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Course…</source>
        <translation>コース(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>nonet::MessagePanel</name>
    <message>
        <source>Only conflicts are marked</source>
        <translation>重複だけを表示します</translation>
    </message>
    <message>
        <source>This puzzle is so hard that Nonet has yet to find its solution.</source>
        <translation>この問題は非常に難しく、解がまだ見つかっていません。</translation>
    </message>
    <message>
        <source>Keep searching</source>
        <translation>探索を続ける</translation>
    </message>
</context>
<context>
    <name>nonet::MomentList</name>
    <message>
        <source>Moments</source>
        <translation>場面</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
</context>
<context>
    <name>nonet::NewGameDialog</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Symmetry of the givens</source>
        <translation>初期数字の対称性</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>None</source>
        <comment>symmetry</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>点対称</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90度回転</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <comment>symmetry</comment>
        <translation>対角線対称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Teach me</source>
        <translation>解き方を学ぶ</translation>
    </message>
</context>
<context>
    <name>nonet::NoteFilterBar</name>
    <message>
        <source>Filter bar</source>
        <translation>フィルターバー</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all notes</comment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Pairs</source>
        <comment>cells with two notes</comment>
        <translation>2択</translation>
    </message>
    <message>
        <source>Hide the filter bar</source>
        <translation>フィルターバーを隠す</translation>
    </message>
</context>
<context>
    <name>nonet::PageChoices</name>
    <message>
        <source>&amp;Solutions at the back</source>
        <translation>巻末に解答を付ける(&amp;S)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message numerus="yes">
        <source>%n to a page</source>
        <translation>
            <numerusform>1ページに%n問</numerusform>
        </translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>USレター</translation>
    </message>
    <message>
        <source>&amp;Heading</source>
        <translation>見出し(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>レイアウト(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>用紙(&amp;A)</translation>
    </message>
    <message>
        <source>A &amp;cover</source>
        <translation>表紙を付ける(&amp;C)</translation>
    </message>
    <message>
        <source>A line for a na&amp;me</source>
        <translation>名前の記入欄を付ける(&amp;M)</translation>
    </message>
</context>
<context>
    <name>nonet::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1/%L2ページ</translation>
    </message>
</context>
<context>
    <name>nonet::PathPage</name>
    <message>
        <source>Solving it step by step…</source>
        <translation>1手ずつ解いています…</translation>
    </message>
    <message>
        <source>There is a solve path once the puzzle has exactly one solution.</source>
        <translation>解がちょうど1つになると、解き筋が表示されます。</translation>
    </message>
    <message>
        <source>No path yet</source>
        <translation>解き筋はまだありません</translation>
    </message>
    <message>
        <source>The way in</source>
        <translation>解き始め</translation>
    </message>
    <message>
        <source>Hardest step</source>
        <translation>最難関の手順</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>手順 %1/%2</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次の手順</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
</context>
<context>
    <name>nonet::PictureFlow</name>
    <message>
        <source>Markings not read</source>
        <translation>読み取れない印あり</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) in doubt</source>
        <translation>
            <numerusform>要確認：%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>Some markings were not read</source>
        <translation>一部の印を読み取れませんでした</translation>
    </message>
    <message>
        <source>The grid has lines, dots or the like that may be rules. Add them on the board, or play without them.</source>
        <translation>盤面に、ルールかもしれない線や丸などがあります。盤面に追加するか、なしでプレイしてください。</translation>
    </message>
    <message>
        <source>No puzzle was read</source>
        <translation>問題を読み取れませんでした</translation>
    </message>
    <message>
        <source>If there is one, show Nonet its corners, or type it in with the picture beside it.</source>
        <translation>問題が写っている場合は、四隅を指定するか、画像を見ながら入力してください。</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <translation>画像を表示</translation>
    </message>
</context>
<context>
    <name>nonet::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>nonet::PlacementGuide</name>
    <message>
        <source>Question %1</source>
        <translation>第%1問</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>Your place in the course</source>
        <translation>コースの開始位置</translation>
    </message>
    <message>
        <source>The best place for you is the very beginning.</source>
        <translation>いちばん最初から始めるのがおすすめです。</translation>
    </message>
    <message numerus="yes">
        <source>You can skip the first %n stages, up to the end of the chapter “%1”. They stay open to you.</source>
        <translation>
            <numerusform>「%1」の章の終わりまで、最初の%nステージをスキップできます。あとから取り組むこともできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next stage: %1.</source>
        <translation>次のステージ：%1。</translation>
    </message>
    <message>
        <source>Start there</source>
        <translation>そこから始める</translation>
    </message>
</context>
<context>
    <name>nonet::PlayArea</name>
    <message>
        <source>Fill Notes</source>
        <extracomment>On a small button. It fills in all notes.</extracomment>
        <translation>全メモ</translation>
    </message>
</context>
<context>
    <name>nonet::PrintDialog</name>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDFとして保存(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>印刷(&amp;P)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>プリンターがページを受け付けませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln page(s) to the printer.</source>
        <translation>
            <numerusform>%Lnページをプリンターに送信しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The PDF could not be finished.</source>
        <translation>PDFを最後まで作成できませんでした。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>Drawing the pages…</source>
        <translation>ページを描画しています…</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>オプション</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListModel</name>
    <message>
        <source>%1, %2, done</source>
        <extracomment>For a screen reader: a puzzle&apos;s title and level.</extracomment>
        <translation>%1、%2、クリア済み</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>第%L1問</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>複数解</translation>
    </message>
    <message>
        <source>Not graded</source>
        <translation>未判定</translation>
    </message>
</context>
<context>
    <name>nonet::PuzzleListView</name>
    <message>
        <source>✓ Done</source>
        <translation>✓ クリア</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
</context>
<context>
    <name>nonet::Quiz</name>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>このテクニックが必要な局面を探しています。</translation>
    </message>
    <message>
        <source>I don’t know this one</source>
        <translation>わかりません</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解説を見る</translation>
    </message>
    <message>
        <source>Help me</source>
        <translation>ヒントを見る</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>別の局面</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>その手は、このテクニックから導けます。</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>その手ではありません</translation>
    </message>
    <message>
        <source>That move does not follow from this technique. Look again.</source>
        <translation>その手は、このテクニックからは導けません。もう一度見てみましょう。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Not by this technique</source>
        <translation>このテクニックでは導けません</translation>
    </message>
</context>
<context>
    <name>nonet::ReasonChecker</name>
    <message>
        <source>Check my reasoning</source>
        <translation>自分の推論を確認</translation>
    </message>
    <message>
        <source>Select the cells of a pattern, or draw a chain of strong and weak links between notes. Then ask again, and Nonet says what follows.</source>
        <translation>形を作るマスを選ぶか、メモの間に強リンクと弱リンクのチェーンを引いてください。もう一度実行すると、何が導けるかをNonetが答えます。</translation>
    </message>
    <message>
        <source>Show the marking tools</source>
        <translation>書き込みツールを表示</translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n link(s) at a time.</source>
        <translation>
            <numerusform>一度に確認できるリンクは%n本までです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nonet checks at most %n empty cell(s) at a time.</source>
        <translation>
            <numerusform>一度に確認できる空きマスは%nマスまでです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make it a weak link</source>
        <translation>弱リンクにする</translation>
    </message>
    <message>
        <source>Remove this link</source>
        <translation>このリンクを消す</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Copy as Eureka</source>
        <translation>Eureka表記でコピー</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message>
        <source>Check my links instead</source>
        <translation>代わりにリンクを確認</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>確認中</translation>
    </message>
    <message>
        <source>Working out what follows.</source>
        <translation>何が導けるか調べています。</translation>
    </message>
    <message>
        <source>This position has no solution, so nothing can be proved in it.</source>
        <translation>この局面には解がないので、何も証明できません。</translation>
    </message>
    <message>
        <source>The board has a mistake, which this check leaves out. A hint will show it.</source>
        <translation>盤面に間違いがありますが、この確認では除いて考えます。場所はヒントでわかります。</translation>
    </message>
</context>
<context>
    <name>nonet::RecentFiles</name>
    <message>
        <source>&amp;Clear the List</source>
        <translation>履歴を消去(&amp;C)</translation>
    </message>
</context>
<context>
    <name>nonet::ReviewDialog</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Previous moment</source>
        <translation>前の場面</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>次の場面</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>あなたのゲーム</translation>
    </message>
    <message>
        <source>Going through the moves…</source>
        <translation>手順を調べています…</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>This is the board as you left it.</source>
        <translation>終了時の盤面です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1手目（全%2手）</translation>
    </message>
</context>
<context>
    <name>nonet::RulesCard</name>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>ルールを閉じる</translation>
    </message>
    <message>
        <source>Rules of this puzzle.</source>
        <translation>この問題のルールです。</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>作者より</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a rule&apos;s name and what it demands</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Say what the drawings mean…</source>
        <translation>図形の意味を指定…</translation>
    </message>
    <message>
        <source>Nonet checks</source>
        <translation>Nonetがチェックするルール</translation>
    </message>
    <message>
        <source>None of the rules.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>Nonet cannot check</source>
        <translation>Nonetがチェックできないルール</translation>
    </message>
</context>
<context>
    <name>nonet::RulesDialog</name>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>プレイする</translation>
    </message>
</context>
<context>
    <name>nonet::RulesPicker</name>
    <message>
        <source>With diagonals</source>
        <translation>対角線あり</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Kind of rules</source>
        <translation>ルールの種類</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Sum lines</source>
        <translation>合計ライン</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>印</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>盤面の外</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>盤面全体</translation>
    </message>
</context>
<context>
    <name>nonet::Saver</name>
    <message>
        <source>Nonet game</source>
        <translation>Nonetのゲーム</translation>
    </message>
    <message>
        <source>%1 now holds something else, and was left as it is.</source>
        <translation>%1は別の内容に変わっているため、上書きしませんでした。</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
</context>
<context>
    <name>nonet::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>初期設定に戻す</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>language</comment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <comment>theme</comment>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Letters, A to P</source>
        <translation>英字（A～P）</translation>
    </message>
    <message>
        <source>Numbers, 10 to 25</source>
        <translation>数字（10～25）</translation>
    </message>
    <message>
        <source>Show the &amp;clock</source>
        <translation>タイマーを表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expert notation in hints (r7c5)</source>
        <translation>ヒントに上級者向けのr7c5表記を使う(&amp;E)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a group of settings</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Show &amp;mistakes</source>
        <translation>間違いの表示(&amp;M)</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>As conflicts</source>
        <translation>ルール違反のみ</translation>
    </message>
    <message>
        <source>Against the solution</source>
        <translation>正解と照合する</translation>
    </message>
    <message>
        <source>&amp;Input</source>
        <translation>入力方法(&amp;I)</translation>
    </message>
    <message>
        <source>Cell first</source>
        <translation>マスを先に選ぶ</translation>
    </message>
    <message>
        <source>Digit first</source>
        <translation>数字を先に選ぶ</translation>
    </message>
    <message>
        <source>&amp;Automatic notes</source>
        <translation>自動メモ(&amp;A)</translation>
    </message>
    <message>
        <source>Highlight</source>
        <comment>a group of settings</comment>
        <translation>強調表示</translation>
    </message>
    <message>
        <source>The selected cell’s &amp;row, column and box</source>
        <translation>選択したマスの行・列・ブロック(&amp;R)</translation>
    </message>
    <message>
        <source>Digits above &amp;9</source>
        <translation>10以上の数字(&amp;9)</translation>
    </message>
    <message>
        <source>Cells with the same &amp;digit</source>
        <translation>同じ数字のマス(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Notes of the same digit</source>
        <translation>同じ数字のメモ(&amp;N)</translation>
    </message>
    <message>
        <source>Always n&amp;umber the rows and columns</source>
        <translation>行と列の番号を常に表示(&amp;U)</translation>
    </message>
    <message>
        <source>N&amp;otes that you write</source>
        <translation>自分で書いたメモ(&amp;O)</translation>
    </message>
    <message>
        <source>Let Nonet judge</source>
        <translation>Nonetに任せる</translation>
    </message>
    <message>
        <source>List every possible digit</source>
        <translation>すべての候補として扱う</translation>
    </message>
    <message>
        <source>Are only reminders</source>
        <translation>覚え書きとして扱う</translation>
    </message>
    <message>
        <source>&amp;Patterns on colours (always in high contrast)</source>
        <translation>色に模様を付ける（ハイコントラストでは常時）(&amp;P)</translation>
    </message>
    <message>
        <source>Filled-in notes respect &amp;sums and clues</source>
        <translation>メモの一括記入で合計と制約を考慮する(&amp;S)</translation>
    </message>
    <message>
        <source>Clic&amp;k a note to toggle it, double-click to place it</source>
        <translation>メモをクリックで切り替え、ダブルクリックで確定(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Fill in the last cell of a row, column or box</source>
        <translation>行・列・ブロックの最後のマスを自動で埋める(&amp;F)</translation>
    </message>
</context>
<context>
    <name>nonet::ShortcutsDialog</name>
    <message>
        <source>On the board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>選択を広げる</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Corner note</source>
        <translation>隅のメモ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Change the mode</source>
        <translation>モードを切り替え</translation>
    </message>
    <message>
        <source>Write the chosen digit</source>
        <translation>選んだ数字を入力</translation>
    </message>
    <message>
        <source>Go on with a hint</source>
        <translation>ヒントを進める</translation>
    </message>
    <message>
        <source>Go back in a hint</source>
        <translation>ヒントを戻す</translation>
    </message>
    <message>
        <source>Close a hint</source>
        <translation>ヒントを閉じる</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a submenu and its entry</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Enter a digit</source>
        <translation>数字を入力</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>1つの数字のメモを表示</translation>
    </message>
    <message>
        <source>Find the cells that a hint names</source>
        <translation>ヒントに出てくるマスを探す</translation>
    </message>
    <message>
        <source>Show one letter’s notes</source>
        <translation>1つの英字のメモを表示</translation>
    </message>
</context>
<context>
    <name>nonet::Showcase</name>
    <message>
        <source>An example</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>nonet::SkillMap</name>
    <message>
        <source>Nonet is looking through your games.</source>
        <translation>Nonetがこれまでのゲームを調べています。</translation>
    </message>
</context>
<context>
    <name>nonet::SkillTiles</name>
    <message>
        <source>Your skills</source>
        <translation>習得状況</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a technique, and how well it is known</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>nonet::SolverFlow</name>
    <message>
        <source>Solving</source>
        <translation>解いています</translation>
    </message>
    <message>
        <source>Searching for the solution.</source>
        <translation>解を探しています。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message numerus="yes">
        <source>The solution replaces %n of your entries.</source>
        <translation>
            <numerusform>入力した数字のうち%n個が、解答で置き換えられます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StageGuide</name>
    <message>
        <source>Making a puzzle that needs this technique.</source>
        <translation>このテクニックが必要な問題を作成しています。</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
    </message>
    <message>
        <source>You find it by yourself now. All that is left is to use it in a game.</source>
        <translation>もう自力で見つけられます。あとはゲームで使うだけです。</translation>
    </message>
    <message>
        <source>That took hardly any help. You are ready to try without.</source>
        <translation>ほとんどヒントなしでできました。次は自力で挑戦しましょう。</translation>
    </message>
    <message>
        <source>Find one more, and this step is done.</source>
        <translation>あと1つ見つければ、このステップは完了です。</translation>
    </message>
    <message>
        <source>The next one comes with less help.</source>
        <translation>次はヒントが少なくなります。</translation>
    </message>
    <message>
        <source>Next to review: %1</source>
        <translation>次の復習：%1</translation>
    </message>
    <message>
        <source>This puzzle needs the technique at some point, and nothing will tell you when. Hints are there if you want them.</source>
        <translation>この問題ではどこかでこのテクニックが必要になりますが、いつかは知らされません。必要ならヒントを使えます。</translation>
    </message>
    <message>
        <source>You have completed this stage already.</source>
        <translation>このステージはすでに修了しています。</translation>
    </message>
    <message>
        <source>Finishing it completes the stage.</source>
        <translation>クリアするとステージ修了です。</translation>
    </message>
    <message>
        <source>It opens in the main window. The game that is there now is kept with your other games.</source>
        <translation>問題はメインウィンドウで開きます。今のゲームは、ほかのゲームと一緒に保存されます。</translation>
    </message>
    <message>
        <source>It also has steps from further on in the course.</source>
        <translation>コースのもっと先で学ぶ手筋も含まれます。</translation>
    </message>
    <message>
        <source>Play this puzzle</source>
        <translation>この問題をプレイ</translation>
    </message>
    <message>
        <source>Go on with the one that I began</source>
        <translation>始めた問題を続ける</translation>
    </message>
    <message>
        <source>Leave it for later, and go on to: %1</source>
        <translation>あと回しにして「%1」へ進む</translation>
    </message>
</context>
<context>
    <name>nonet::StageList</name>
    <message>
        <source>Stages</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a stage and how far it has come</comment>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>nonet::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Times are of unaided games alone. Help is a hint or Solve. A head start is a puzzle that you had played before, or that came partly filled.</source>
        <translation>タイムは自力で解いたゲームだけのものです。「手助けあり」はヒントか解答を使ったゲーム、「ハンデあり」は以前にプレイした問題や途中まで埋まっていた問題です。</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>クリアしたゲームはまだありません</translation>
    </message>
    <message>
        <source>Finish a game, and your times, your trend and your daily streak will be here.</source>
        <translation>ゲームをクリアすると、タイム、推移、連続日数がここに表示されます。</translation>
    </message>
    <message>
        <source>Games finished</source>
        <translation>クリア数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln日</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>連続日数</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最長の連続日数</translation>
    </message>
    <message>
        <source>You have finished a game today.</source>
        <translation>今日はもうクリアしています。</translation>
    </message>
    <message>
        <source>Finish a game today to keep your streak.</source>
        <translation>今日クリアすると、連続記録が続きます。</translation>
    </message>
    <message>
        <source>Finish a game today to begin a streak.</source>
        <translation>今日クリアすると、連続記録が始まります。</translation>
    </message>
    <message numerus="yes">
        <source>Your daily streak is %Ln day(s), and your longest is %L1.</source>
        <translation>
            <numerusform>現在の連続日数は%Ln日、最長は%L1日です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::StencilList</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>マスの間</translation>
    </message>
    <message>
        <source>In a cell</source>
        <translation>マスの中</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>盤面の外側</translation>
    </message>
    <message>
        <source>The whole board</source>
        <translation>盤面全体</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>%1, in this puzzle</source>
        <translation>%1、この問題で使用中</translation>
    </message>
</context>
<context>
    <name>nonet::StepViewer</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>nonet::StepsDialog</name>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Which steps to list</source>
        <translation>表示する手順</translation>
    </message>
    <message>
        <source>Available now</source>
        <translation>いま使える手順</translation>
    </message>
    <message>
        <source>Whole path</source>
        <translation>最後までの手順</translation>
    </message>
    <message>
        <source>Technique</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探しています…</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s).</source>
        <translation>
            <numerusform>手順は%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your mistakes are left out.</source>
        <translation>間違った入力は除いてあります。</translation>
    </message>
    <message>
        <source>&amp;Apply This Step</source>
        <translation>この手を適用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Play Up to Here</source>
        <translation>ここまで進める(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fill All Singles</source>
        <translation>シングルをすべて埋める(&amp;F)</translation>
    </message>
    <message>
        <source>Copy as &amp;Eureka</source>
        <translation>Eureka表記でコピー(&amp;E)</translation>
    </message>
    <message>
        <source>Plays all the steps of the whole path that come before this one.</source>
        <translation>全手順のうち、この手より前をすべて適用します。</translation>
    </message>
    <message>
        <source>The chain is on the clipboard.</source>
        <translation>チェーンをクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>nonet::Stylus</name>
    <message>
        <source>The colour is now %1.</source>
        <translation>色%1に切り替えました。</translation>
    </message>
    <message>
        <source>The board has no room for more marks.</source>
        <translation>盤面にこれ以上は書き込めません。</translation>
    </message>
    <message>
        <source>%1 is no candidate here.</source>
        <translation>%1はこのマスの候補ではありません。</translation>
    </message>
    <message>
        <source>The link is drawn.</source>
        <translation>リンクを引きました。</translation>
    </message>
    <message>
        <source>The link is gone.</source>
        <translation>リンクを消しました。</translation>
    </message>
    <message>
        <source>The line is drawn.</source>
        <translation>線を引きました。</translation>
    </message>
    <message>
        <source>The line is gone.</source>
        <translation>線を消しました。</translation>
    </message>
    <message>
        <source>The %1 has colour %2.</source>
        <translation>%1は色%2です。</translation>
    </message>
    <message>
        <source>The %1 has no colour.</source>
        <translation>%1に色はありません。</translation>
    </message>
    <message>
        <source>The marks are gone.</source>
        <translation>書き込みを消しました。</translation>
    </message>
    <message>
        <source>Pick a note to colour, or type it.</source>
        <translation>色を付けるメモを選ぶか、入力してください。</translation>
    </message>
    <message>
        <source>Pick a note to link the %1 to, or the same to stop.</source>
        <translation>%1とつなぐメモを選びます。同じメモで終了します。</translation>
    </message>
    <message>
        <source>Pick a note to start a strong link.</source>
        <translation>強リンクの始点のメモを選んでください。</translation>
    </message>
    <message>
        <source>Pick a note to start a weak link.</source>
        <translation>弱リンクの始点のメモを選んでください。</translation>
    </message>
    <message>
        <source>Drag a line, or pick a cell to start it.</source>
        <translation>ドラッグで線を引くか、始点のマスを選んでください。</translation>
    </message>
    <message>
        <source>Pick the next cell, or the same to stop.</source>
        <translation>次のマスを選びます。同じマスで終了します。</translation>
    </message>
    <message>
        <source>Choose a tool to mark up the board.</source>
        <translation>盤面に書き込むツールを選んでください。</translation>
    </message>
</context>
<context>
    <name>nonet::TallyTable</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>自力</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>手助けあり</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>ハンデあり</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>For a screen reader: a column&apos;s heading, and its figure.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between a level&apos;s figures</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>nonet::TellingDialog</name>
    <message>
        <source>Try these rules</source>
        <translation>このルールで試す</translation>
    </message>
    <message>
        <source>What the Drawings Mean</source>
        <translation>図形の意味</translation>
    </message>
    <message>
        <source>Drawings and rules</source>
        <translation>図形とルール</translation>
    </message>
    <message>
        <source>Say what each kind of drawing means. Nonet takes the rules if they give exactly one solution, and keeps your progress.</source>
        <translation>図形の種類ごとに意味を指定してください。解がちょうど1つになれば、Nonetはそのルールを採用します。途中経過はそのまま残ります。</translation>
    </message>
    <message>
        <source>On the whole board</source>
        <translation>盤面全体</translation>
    </message>
    <message>
        <source>From the setter</source>
        <translation>作者より</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>ルールなし</translation>
    </message>
    <message>
        <source>Trying these rules…</source>
        <translation>ルールを試しています…</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has no solution, so one of them is not right.</source>
        <translation>このルールでは解がないので、どれかが正しくありません。</translation>
    </message>
    <message>
        <source>Under these rules the puzzle has several solutions, so a rule is still missing.</source>
        <translation>このルールでは解が複数あるので、まだ足りないルールがあります。</translation>
    </message>
    <message>
        <source>The setter’s solution breaks one of these rules.</source>
        <translation>作者の解答は、これらのルールのどれかに反しています。</translation>
    </message>
    <message>
        <source>Nonet could not work out whether these rules give exactly one solution.</source>
        <translation>このルールで解がちょうど1つになるか、Nonetには判定できませんでした。</translation>
    </message>
</context>
<context>
    <name>nonet::TextPage</name>
    <message>
        <source>Write it from the clues again</source>
        <translation>制約から作り直す</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>ルールの説明</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>作者(&amp;A)</translation>
    </message>
    <message>
        <source>This text follows the clues until you change it.</source>
        <translation>この文章は、自分で書き換えるまで制約に合わせて更新されます。</translation>
    </message>
    <message>
        <source>This text no longer follows the clues.</source>
        <translation>この文章は、もう制約に合わせて更新されません。</translation>
    </message>
</context>
<context>
    <name>nonet::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>nonet::TodayPage</name>
    <message>
        <source>Back to the Board</source>
        <translation>盤面に戻る</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>A puzzle for me</source>
        <translation>おすすめの問題</translation>
    </message>
    <message>
        <source>It lies at the edge of what you know.</source>
        <translation>今の実力でぎりぎり解ける問題です。</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Continue your game</source>
        <translation>ゲームを続ける</translation>
    </message>
    <message>
        <source>You have been through every stage.</source>
        <translation>すべてのステージを終えました。</translation>
    </message>
    <message>
        <source>Course: %1</source>
        <extracomment>%1 is the name of a stage, such as &quot;Hidden pair&quot;.</extracomment>
        <translation>コース：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stage(s) done</source>
        <translation>
            <numerusform>%nステージ中%1ステージ修了</numerusform>
        </translation>
    </message>
    <message>
        <source>No technique is due today.</source>
        <translation>今日復習するテクニックはありません。</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>練習：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n technique(s) due for another look</source>
        <translation>
            <numerusform>復習するテクニック：%n個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::ToolActions</name>
    <message>
        <source>C&amp;olour</source>
        <translation>色(&amp;O)</translation>
    </message>
    <message>
        <source>Wi&amp;pe Off</source>
        <translation>消去(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;No Tool</source>
        <translation>ツールなし(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Colour Notes</source>
        <translation>メモに色を付ける(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Strong Link</source>
        <translation>強リンク(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Weak Link</source>
        <translation>弱リンク(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>線(&amp;L)</translation>
    </message>
    <message>
        <source>Colour &amp;%1</source>
        <translation>色&amp;%1</translation>
    </message>
    <message>
        <source>All &amp;Colours</source>
        <translation>すべての色(&amp;C)</translation>
    </message>
    <message>
        <source>All &amp;Links</source>
        <translation>すべてのリンク(&amp;L)</translation>
    </message>
    <message>
        <source>All L&amp;ines</source>
        <translation>すべての線(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Every Mark</source>
        <translation>すべての書き込み(&amp;E)</translation>
    </message>
</context>
<context>
    <name>nonet::ToolBox</name>
    <message>
        <source>T&amp;ools</source>
        <translation>ツール(&amp;O)</translation>
    </message>
</context>
<context>
    <name>nonet::ToolStrip</name>
    <message>
        <source>Marking tools</source>
        <translation>書き込みツール</translation>
    </message>
    <message>
        <source>Hide the marking tools</source>
        <translation>書き込みツールを隠す</translation>
    </message>
    <message>
        <source>The colour for notes and lines is %1</source>
        <translation>メモと線の色は%1です</translation>
    </message>
</context>
<context>
    <name>nonet::TrendChart</name>
    <message>
        <source>The trend of your times. The arrow keys go from point to point.</source>
        <translation>タイムの推移です。矢印キーで点から点へ移動します。</translation>
    </message>
    <message>
        <source>Finish a game of this level on your own to see your trend.</source>
        <translation>このレベルのゲームを自力でクリアすると、推移が表示されます。</translation>
    </message>
    <message>
        <source>Game %1 of %2, on %3: %4</source>
        <extracomment>%3 is a date, and %4 the time that the game took.</extracomment>
        <translation>%2ゲーム中%1ゲーム目（%3）：%4</translation>
    </message>
    <message numerus="yes">
        <source>Median of %Ln game(s) up to %1: %2</source>
        <extracomment>%1 is a date, and %2 the median of the times that the games took.</extracomment>
        <translation>
            <numerusform>%1までの%Lnゲームの中央値：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
</context>
<context>
    <name>nonet::UnstoredDialog</name>
    <message>
        <source>Save Before Quitting?</source>
        <translation>終了する前に保存しますか？</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>保存せずに終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>プレイを続ける(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Your last moves are not stored</source>
        <translation>直前の手が保存されていません</translation>
    </message>
    <message>
        <source>If you quit now, they are lost. You can save the game as a file, and open that later.</source>
        <translation>今終了すると失われます。ゲームをファイルに保存すれば、あとで開けます。</translation>
    </message>
    <message numerus="yes">
        <source>If you quit now, moves in %Ln game(s) are lost. You can save them as numbered files, and open those later.</source>
        <translation>
            <numerusform>今終了すると、%Ln件のゲームの手が失われます。連番のファイルに保存すれば、あとで開けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk has not answered yet.</source>
        <translation>ディスクからまだ応答がありません。</translation>
    </message>
    <message>
        <source>Nonet game</source>
        <translation>Nonetのゲーム</translation>
    </message>
</context>
<context>
    <name>nonet::WatchDialog</name>
    <message>
        <source>Watch the solver</source>
        <translation>ソルバーの探索を見る</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>観察(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
</context>
<context>
    <name>nonet::Welcome</name>
    <message>
        <source>Where to begin</source>
        <translation>どこから始めるか</translation>
    </message>
    <message>
        <source>Take a short test, or start a game.</source>
        <translation>短いテストを受けるか、ゲームを始めましょう。</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>レベルを判定する</translation>
    </message>
    <message>
        <source>How hard?</source>
        <translation>難しさは？</translation>
    </message>
    <message>
        <source>Start a game of your level.</source>
        <translation>自分に合うレベルのゲームを始めましょう。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>How well do you know Sudoku?</source>
        <translation>数独の経験はどのくらいですか？</translation>
    </message>
    <message>
        <source>I am new to it</source>
        <translation>初めてです</translation>
    </message>
    <message>
        <source>I have solved some</source>
        <translation>何問か解いたことがあります</translation>
    </message>
    <message>
        <source>I am an expert</source>
        <translation>得意です</translation>
    </message>
    <message>
        <source>An easy game</source>
        <translation>初級のゲーム</translation>
    </message>
    <message>
        <source>A medium game</source>
        <translation>中級のゲーム</translation>
    </message>
    <message>
        <source>Advanced: pairs and triples</source>
        <translation>上級：二国同盟と三国同盟</translation>
    </message>
    <message>
        <source>Master: fish and wings</source>
        <translation>難問：フィッシュとウィング</translation>
    </message>
    <message>
        <source>Grandmaster: chains</source>
        <translation>超難問：チェーン</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>nonet::WordPointer</name>
    <message>
        <source>Left and Right light up the cells that the words name, in turn.</source>
        <translation>左右の矢印キーで、説明に出てくるマスを順に強調表示します。</translation>
    </message>
</context>
<context>
    <name>nonet::Workshop</name>
    <message>
        <source>What to look at</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>確認(&amp;K)</translation>
    </message>
    <message>
        <source>Pat&amp;h</source>
        <translation>解き筋(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>仕上げ(&amp;F)</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>説明(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Begin another draft. This one stays among your games.</source>
        <translation>新しい下書きを始めます。今の下書きはゲーム一覧に残ります。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Replace this draft with the puzzle or link on the clipboard.</source>
        <translation>この下書きを、クリップボードの問題やリンクで置き換えます。</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>テスト(&amp;E)</translation>
    </message>
    <message>
        <source>Play it in the main window, and come back.</source>
        <translation>メインウィンドウでプレイしてから、ここに戻ります。</translation>
    </message>
    <message>
        <source>Sha&amp;re</source>
        <translation>共有(&amp;L)</translation>
    </message>
    <message>
        <source>Copy a SudokuPad link.</source>
        <translation>SudokuPadのリンクをコピーします。</translation>
    </message>
    <message>
        <source>Mind that the puzzle has no solution.</source>
        <translation>この問題には解がないので、注意してください。</translation>
    </message>
    <message>
        <source>Mind that the puzzle has more than one solution.</source>
        <translation>この問題には解が複数あるので、注意してください。</translation>
    </message>
    <message>
        <source>Mind that the puzzle is not yet known to have just one solution.</source>
        <translation>この問題の解が1つだけかどうかは未確認なので、注意してください。</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Commentary</name>
    <message>
        <source>States</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>The partly filled boards that the search has visited.</source>
        <translation>探索で訪れた、途中まで埋まった盤面の数です。</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>The states that turned out to be impossible.</source>
        <translation>成り立たないとわかった状態の数です。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>The tries that lead from the givens to this state.</source>
        <translation>初期数字からこの状態に至るまでの試行の数です。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>The states on the stack or in the queue.</source>
        <translation>スタックやキューにある状態の数です。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>説明</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ComparisonPage</name>
    <message>
        <source>A state is a partly filled board. Each line of the chart marks ten times as many states as the one before. Fewer states need not mean less time, since propagation works harder on each.</source>
        <translation>状態とは、途中まで埋まった盤面のことです。グラフの目盛りは、1本ごとに状態の数が10倍になります。制約伝播は1つの状態にかける手間が大きいため、状態が少なくても速いとは限りません。</translation>
    </message>
    <message>
        <source>Every strategy, one puzzle</source>
        <translation>同じ問題で全戦略を比較</translation>
    </message>
    <message>
        <source>Running strategy %1 of %2…</source>
        <translation>戦略%1/%2を実行しています…</translation>
    </message>
    <message numerus="yes">
        <source>The best finds a solution in %Ln state(s).</source>
        <translation>
            <numerusform>最良の戦略は、%Ln個の状態で解を見つけます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best proves in %Ln state(s) that there is no solution.</source>
        <translation>
            <numerusform>最良の戦略は、%Ln個の状態で解がないことを証明します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n search(es) reached a limit before the end.</source>
        <translation>
            <numerusform>%n件の探索が、途中で上限に達しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::FrontierView</name>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>待機中の状態はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s)</source>
        <translation>
            <numerusform>%Lnパターン</numerusform>
        </translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>古い順</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>新しい順</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>ほか%Ln個</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::Legend</name>
    <message>
        <source>Guess</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>Looking here</source>
        <translation>注目中</translation>
    </message>
    <message>
        <source>Just forced</source>
        <translation>いま確定</translation>
    </message>
    <message>
        <source>Rubbed out</source>
        <translation>取り消し</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Way here</source>
        <translation>現在の経路</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>探索済み</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
</context>
<context>
    <name>nonet::watch::PatternView</name>
    <message>
        <source>Patterns left for each digit</source>
        <translation>数字ごとの残りパターン数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>laid</source>
        <comment>a digit&apos;s pattern is on the board</comment>
        <translation>済み</translation>
    </message>
</context>
<context>
    <name>nonet::watch::ScoreChart</name>
    <message>
        <source>States visited on this puzzle</source>
        <translation>この問題で訪れた状態の数</translation>
    </message>
    <message>
        <source>%1, %2, with propagation: %3</source>
        <translation>%1、%2、制約伝播あり：%3</translation>
    </message>
    <message>
        <source>%1, %2, without propagation: %3</source>
        <translation>%1、%2、制約伝播なし：%3</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>%1, queue full</source>
        <translation>%1（キューが満杯）</translation>
    </message>
    <message>
        <source>With propagation</source>
        <translation>制約伝播あり</translation>
    </message>
    <message>
        <source>Without propagation</source>
        <translation>制約伝播なし</translation>
    </message>
</context>
<context>
    <name>nonet::watch::SpaceTable</name>
    <message>
        <source>How the search grows</source>
        <translation>探索空間の広がり</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Fillings</source>
        <translation>埋め方</translation>
    </message>
    <message>
        <source>Valid grids</source>
        <translation>正しい盤面</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>%1×%1</source>
        <translation>%1×%1</translation>
    </message>
    <message>
        <source>≈ %1×10%2</source>
        <translation>≈ %1×10%2</translation>
    </message>
    <message>
        <source>%1×10%2</source>
        <translation>%1×10%2</translation>
    </message>
    <message>
        <source>A filling has any digit in any cell, and a valid grid also obeys the rules. A pattern is one way for a single digit to lie. Figures marked ≈ are published estimates: nobody has counted those grids.</source>
        <translation>「埋め方」は数字を自由に入れたもの、「正しい盤面」はルールも満たすもの、「パターン」は1つの数字の配置です。≈は公表された推定値で、正確な数は不明です。</translation>
    </message>
</context>
<context>
    <name>nonet::watch::StrategyBar</name>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>次のマス</translation>
    </message>
    <message>
        <source>Takes cells in reading order, and digits from 1 up.</source>
        <translation>マスは左上から順に、数字は1から順に選びます。</translation>
    </message>
    <message>
        <source>Takes any that is left.</source>
        <translation>残りの中から無作為に選びます。</translation>
    </message>
    <message>
        <source>Takes the one with the fewest ways to go wrong.</source>
        <translation>選択肢が最も少ないものを選びます。</translation>
    </message>
    <message>
        <source>Propagation</source>
        <translation>制約伝播</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>After each try, fills in all that is forced and looks for a contradiction.</source>
        <translation>試行のたびに、確定するマスをすべて埋めて矛盾を探します。</translation>
    </message>
    <message>
        <source>Pattern overlay is for classic 9×9 only.</source>
        <translation>パターンオーバーレイは、標準の9×9専用です。</translation>
    </message>
    <message>
        <source>Next digit</source>
        <translation>次の数字</translation>
    </message>
    <message>
        <source>Every digit is a step of its own.</source>
        <translation>数字1つごとに1ステップです。</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Transport</name>
    <message>
        <source>&amp;Step</source>
        <translation>1ステップ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>速度(&amp;D)</translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>最速</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) a second</source>
        <translation>
            <numerusform>毎秒%Lnステップ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>nonet::watch::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln way(s), %L2 still waiting</source>
        <translation>
            <numerusform>%1：%Ln通り、うち%L2通りが待機中</numerusform>
        </translation>
    </message>
    <message>
        <source>Digit %1</source>
        <translation>数字%1</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>The givens</source>
        <translation>初期数字</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深さ%1</translation>
    </message>
</context>
<context>
    <name>nonet::watch::Words</name>
    <message>
        <source>Depth first</source>
        <translation>深さ優先</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>幅優先</translation>
    </message>
    <message>
        <source>Pattern overlay</source>
        <translation>パターンオーバーレイ</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>順番どおり</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Fewest options</source>
        <translation>選択肢が最少</translation>
    </message>
    <message>
        <source>Follows one guess as far as it goes, and backs up when it fails.</source>
        <translation>1つの仮置きを行ける所まで進め、失敗したら引き返します。</translation>
    </message>
    <message>
        <source>Lays all nine of a digit at once, in a pattern that overlaps no other.</source>
        <translation>同じ数字9個を、ほかと重ならないパターンで一度に配置します。</translation>
    </message>
    <message numerus="yes">
        <source>Propagation fills in %n forced cell(s).</source>
        <translation>
            <numerusform>制約伝播で、確定する%nマスを埋めます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>The queue is full</source>
        <translation>キューが満杯です</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>後戻り</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>仮置き</translation>
    </message>
    <message>
        <source>The only way on</source>
        <translation>唯一の道</translation>
    </message>
    <message numerus="yes">
        <source>Breadth first keeps every unfinished board in memory, and %Ln state(s) are now waiting. It stops here, before they fill it.</source>
        <translation>
            <numerusform>幅優先探索は途中の盤面をすべてメモリに保持するため、現在%Ln個の状態が待機しています。メモリを使い切る前に、ここで停止します。</numerusform>
        </translation>
    </message>
    <message>
        <source>It lays pattern %L1 of %L2 for the digit %3.</source>
        <translation>数字%3のパターン%L2個のうち、%L1番目を配置します。</translation>
    </message>
    <message>
        <source>It takes the oldest state from the queue: %1 in %2.</source>
        <translation>キューから最も古い状態を取り出し、%2に%1を入れます。</translation>
    </message>
    <message>
        <source>It takes the newest state from the stack: %1 in %2.</source>
        <translation>スタックから最も新しい状態を取り出し、%2に%1を入れます。</translation>
    </message>
    <message>
        <source>Every cell is filled, and no rule is broken.</source>
        <translation>すべてのマスが埋まり、ルール違反もありません。</translation>
    </message>
    <message numerus="yes">
        <source>The digit %1 still has %Ln pattern(s) to try.</source>
        <translation>
            <numerusform>数字%1には、まだ試していないパターンが%Ln個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next is the digit %1, which has %Ln pattern(s) left.</source>
        <translation>
            <numerusform>次は数字%1で、パターンが%Ln個残っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>There, %1 can still be %2.</source>
        <translation>そこでは、%1にまだ{and:%2}を試せます。</translation>
    </message>
    <message>
        <source>It looks at %1, where only %2 fits.</source>
        <translation>%1を調べると、入れられるのは%2だけです。</translation>
    </message>
    <message>
        <source>It looks at %1, which can be %2.</source>
        <translation>%1を調べると、候補は{and:%2}です。</translation>
    </message>
    <message>
        <source>The given in %1 breaks a rule.</source>
        <translation>%1の初期数字がルールに反しています。</translation>
    </message>
    <message>
        <source>Now %1 has no place in %2.</source>
        <translation>%2で、%1の入る場所がなくなりました。</translation>
    </message>
    <message>
        <source>Now the digit %1 has no pattern left.</source>
        <translation>数字%1のパターンがなくなりました。</translation>
    </message>
    <message>
        <source>Now no pattern that is left covers %1.</source>
        <translation>%1を覆えるパターンがなくなりました。</translation>
    </message>
    <message>
        <source>It needed no guess. Turn propagation off to see a search.</source>
        <translation>仮置きは不要でした。探索の様子を見るには、制約伝播をオフにしてください。</translation>
    </message>
    <message>
        <source>Nothing is left to try, which proves that there is no solution.</source>
        <translation>試せるものがなくなったので、解がないと証明されました。</translation>
    </message>
    <message>
        <source>Depth first keeps just one path, so its stack stays small.</source>
        <translation>深さ優先探索なら経路を1本しか保持しないので、スタックは小さいままです。</translation>
    </message>
    <message>
        <source>This state is dropped, and the next in the queue has its turn.</source>
        <translation>この状態は捨てて、キューの次の状態に移ります。</translation>
    </message>
    <message>
        <source>No solution lies this way, so it has to go back.</source>
        <translation>この先に解はないので、引き返します。</translation>
    </message>
    <message numerus="yes">
        <source>That adds %n state(s) to the back of the queue.</source>
        <translation>
            <numerusform>キューの末尾に、状態が%n個加わります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That puts %n state(s) on top of the stack.</source>
        <translation>
            <numerusform>スタックの上に、状態が%n個積まれます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tries every digit for one cell before it goes a cell deeper.</source>
        <translation>1つのマスですべての数字を試してから、次のマスへ進みます。</translation>
    </message>
    <message numerus="yes">
        <source>It rubs out %n digit(s), back to the last choice that has a way left.</source>
        <translation>
            <numerusform>数字を%n個消して、まだ選択肢が残っている直近の分かれ道まで戻ります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now no digit fits in %1.</source>
        <translation>%1に入る数字がなくなりました。</translation>
    </message>
</context>
</TS>
