<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AlignedExclusionWords</name>
    <message>
        <source>Try a cell in &lt;g&gt;%1&lt;/g&gt; together with one that has the same neighbours.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;のあるマスを、同じマスから影響を受ける別のマスと組にして試してみましょう。</translation>
    </message>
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
        <source>Every way to go on leaves some neighbours with too few digits.</source>
        <translation>この先をどう埋めても、周りのマスで数字が足りなくなります。</translation>
    </message>
    <message>
        <source>With %1 at %2, nothing works at %3.</source>
        <translation>%2に{and:%1}を入れると、{and:%3}をどう埋めてもうまくいきません。</translation>
    </message>
    <message>
        <source>%1 shares %2 with it, so can then only be %3.</source>
        <translation>%1はそのマスと%2を共有しているので、候補は{and:%3}だけになります。</translation>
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
        <source>Try %1.</source>
        <translation>%1を入れてみます。</translation>
    </message>
    <message>
        <source>The group would lose %1, and be left with &lt;r&gt;too few digits&lt;/r&gt;.</source>
        <translation>このグループは%1を使えなくなり、&lt;r&gt;数字が足りなくなります&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>%1 must differ from it because of %2, so can then only be %3.</source>
        <translation>%1は{or:%2}によりそのマスと同じ数字にできないので、候補は{and:%3}だけになります。</translation>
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
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Select a cell and enter a digit. When you are stuck, Hint explains the next step.</source>
        <translation>マスを選んで数字を入力してください。行き詰まったら、「ヒント」が次の一手を説明します。</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>ルールを学ぶ</translation>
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
</context>
<context>
    <name>CageStepWords</name>
    <message>
        <source>Work out how the cages in &lt;g&gt;%1&lt;/g&gt; can make their sums.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;のケージで、合計の作り方を考えてみましょう。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has only one cell.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;には、マスが1つしかありません。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; has one empty cell left, and already has %2 of its sum.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;は空きマスがあと1つで、入っている数字を足すと%2です。</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>したがって、%1には&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>No other digit can be part of it.</source>
        <translation>これ以外の数字は使えません。</translation>
    </message>
    <message>
        <source>So the cage must hold %1, and has room for it only at &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>つまり、このケージには%1が必要で、入れられるのは&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; needs %2, and has room for it only inside &lt;g&gt;%3&lt;/g&gt;, so that cage must hold it.</source>
        <translation>&lt;a&gt;%1&lt;/a&gt;には%2が必要ですが、入れられるのは&lt;g&gt;%3&lt;/g&gt;の中だけです。つまり、このケージには必ず%2が入ります。</translation>
    </message>
    <message>
        <source>Share those digits out in every way that the cells allow, and see what never comes up.</source>
        <translation>これらの数字を各マスに割り振る方法をすべて調べ、一度も現れない候補を探します。</translation>
    </message>
    <message>
        <source>The cells of &lt;g&gt;%1&lt;/g&gt; must add up to %2 without a repeat.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;では、数字を重複させずに%2を作ります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; already has %2, so the rest of it must add up to %3 without a repeat.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;にはすでに{and:%2}があるので、残りのマスで数字を重複させずに%3を作ります。</translation>
    </message>
    <message>
        <source>There are %1 ways to make the sum, with the digits %2.</source>
        <translation>合計の作り方は%1通りあり、使われる数字は{and:%2}です。</translation>
    </message>
    <message>
        <source>Every one of them has %1.</source>
        <translation>どの作り方にも%1が含まれます。</translation>
    </message>
    <message>
        <source>With %1 in it, the sum can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>%1を使って合計を作る方法は、&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>The sum can only be &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>合計の作り方は&lt;g&gt;{and:%1}&lt;/g&gt;だけです。</translation>
    </message>
</context>
<context>
    <name>CageWords</name>
    <message numerus="yes">
        <source>These %n cells add up to %1.</source>
        <translation>
            <numerusform>この%nマスの合計は%1です。</numerusform>
        </translation>
    </message>
    <message>
        <source>No combination is left for the %1 cage.</source>
        <translation>合計%1のケージに使える組み合わせが残っていません。</translation>
    </message>
    <message>
        <source>The %1 cage still has more than %2 combinations.</source>
        <translation>合計%1のケージの組み合わせは、まだ%2通りより多くあります。</translation>
    </message>
    <message>
        <source>The %1 cage can only be %2.</source>
        <translation>合計%1のケージの組み合わせは%2だけです。</translation>
    </message>
    <message>
        <source>The %1 cage can be one of these: %2.</source>
        <translation>合計%1のケージの組み合わせは、%2のどれかです。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between combinations</comment>
        <translation>、</translation>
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
        <source>Follow one digit. If it is &lt;b&gt;not here&lt;/b&gt;, it &lt;g&gt;must be there&lt;/g&gt;, the only other place in that row, column or box. Then it is not in a third cell, so it must be in a fourth, and so on.
Either the first cell has the digit or the last one does. A cell in line with both &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>1つの数字を追います。&lt;b&gt;ここに入らない&lt;/b&gt;なら、その行・列・ブロックで残る唯一の場所に&lt;g&gt;必ず入ります&lt;/g&gt;。すると3番目のマスには入らないので4番目に入る、というように続きます。
最初のマスか最後のマスのどちらかには、その数字が入ります。その両方と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Show one digit’s notes, and find where it has only two places. Join those pairs end to end wherever two ends share a row, column or box. Two or three cells side by side in a box can act as one end.</source>
        <translation>1つの数字のメモだけを表示し、入る場所が2つだけの所を探します。端どうしが同じ行・列・ブロックにあるペアをつないでいきましょう。ブロック内で一列に並んだ2～3マスを、まとめて1つの端にすることもできます。</translation>
    </message>
    <message>
        <source>Cells with two digits left fall like dominoes. If the first is &lt;b&gt;not one digit&lt;/b&gt;, it &lt;g&gt;is the other&lt;/g&gt;. That takes a digit from the next cell, which settles it too.
If the last cell ends up with the digit that the first one gave up, one of the two has it. A cell in line with both &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>候補が2つのマスは、ドミノ倒しのように決まります。最初のマスが&lt;b&gt;一方の数字でない&lt;/b&gt;なら、&lt;g&gt;もう一方の数字です&lt;/g&gt;。すると次のマスの候補が1つ消え、そのマスも決まります。
最初のマスで外した数字が最後のマスに入るなら、この2マスのどちらかはその数字です。その両方と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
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
        <source>Look for the same two notes in four or more cells. Step from one to the next, saying “odd, even, odd, even”, and check the cells that lie in line with both an odd one and an even one.</source>
        <translation>同じ2つのメモを持つマスを4つ以上探します。「奇数番、偶数番」と数えながら順にたどり、奇数番と偶数番の両方から影響を受けるマスを調べましょう。</translation>
    </message>
    <message>
        <source>When a digit has just two places in a row, column or box, exactly one of them is right. Such pairs join up, and their cells fall into &lt;g&gt;side A&lt;/g&gt; and &lt;b&gt;side B&lt;/b&gt;. One side has the digit everywhere, the other nowhere.
A cell in line with both sides &lt;r&gt;cannot have it&lt;/r&gt;. And if two cells of one side are in line with each other, that whole side is wrong.</source>
        <translation>行・列・ブロックの中で数字の入る場所が2つだけなら、どちらか一方だけが正解です。このようなペアをつなぐと、マスは&lt;g&gt;A組&lt;/g&gt;と&lt;b&gt;B組&lt;/b&gt;に分かれます。一方の組にはすべてその数字が入り、もう一方にはまったく入りません。
両方の組と行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。また、同じ組の2マスが同じ行・列・ブロックにあれば、その組はすべて誤りです。</translation>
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
        <source>Some cells of a row, column or box may have just one digit to spare, such as three cells with four digits. This is an almost locked set: take one digit away, and it &lt;g&gt;needs all the others&lt;/g&gt;.
If two such groups compete for a digit that only one can have, the loser needs all its others. So any other digit that they have in common is in one of them, and a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>同じ行・列・ブロックのいくつかのマスで、3マスに4種類というように、候補の数字が1つだけ余ることがあります。これをALS（Almost Locked Set）と呼びます。数字を1つ失うと、&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。
このような2つのグループが、片方にしか入らない数字を取り合うと、取れなかった側は残りの数字をすべて使います。そのため、ほかに共通の数字があれば必ずどちらかに入り、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, so start from one. Look nearby for a group that has both its digits, with every place for one of them in line with the cell.</source>
        <translation>メモが2つのマスは最小のALSなので、そこから始めます。その2つの数字を両方含み、一方の数字の入る場所がすべて最初のマスから影響を受けるグループを、近くで探しましょう。</translation>
    </message>
    <message>
        <source>Three groups of cells each have one digit to spare. The middle one competes with the first for one digit, and with the last for another.
It cannot give up both, so one outer group loses and &lt;g&gt;needs all its other digits&lt;/g&gt;. If the outer groups have a digit in common, a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>数字が1つだけ余るグループが3つあります。真ん中のグループは、最初のグループとある数字を、最後のグループと別の数字を取り合います。
真ん中のグループは両方を譲れないので、外側のどちらかが数字を失い、&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。外側の2グループに共通の数字があれば、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>Look for an XY-Wing that is spoilt by one extra note in a cell, and see whether a neighbour makes that cell part of a group with one digit to spare.</source>
        <translation>余分なメモが1つあるせいで成立しないXY-Wingを探します。そのマスを近くのマスと合わせて、数字が1つだけ余るグループにできないか調べましょう。</translation>
    </message>
    <message>
        <source>This is an XY-Chain made of groups. Each group has one digit to spare, so when it &lt;b&gt;loses one&lt;/b&gt; it &lt;g&gt;needs all the others&lt;/g&gt;, and one of those is then lost to the next group.
A digit that both end groups can hold must be in one of them. A cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>グループでつないだXY-Chainです。どのグループも数字が1つだけ余っているので、&lt;b&gt;1つ失う&lt;/b&gt;と&lt;g&gt;残りをすべて使い&lt;/g&gt;、そのうちの1つを今度は次のグループが失います。
両端のグループに共通する数字は、必ずどちらかに入ります。その場所すべてと行・列・ブロックのどれかを共有するマスには、&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>When an XY-Chain stops at a cell with three notes, see whether that cell and a neighbour have only three digits between them. If so, go on through the pair.</source>
        <translation>XY-Chainがメモ3つのマスで止まったら、そのマスと近くのマスの候補が合わせて3種類だけかを調べます。そうなら、その2マスを通って先へ進めます。</translation>
    </message>
    <message>
        <source>One cell is the stem. Each digit that it could be would take that digit from a petal: a group of cells with just one digit to spare.
Whatever the stem is, some petal &lt;g&gt;needs all its other digits&lt;/g&gt;. If all the petals have a digit in common, a cell in line with all its places &lt;r&gt;cannot have it&lt;/r&gt;.</source>
        <translation>1つのマスを「茎」とします。茎がどの候補になっても、「花びら」（数字が1つだけ余るグループ）のどれかがその数字を失います。
つまり茎が何であっても、どれかの花びらは&lt;g&gt;残りの数字をすべて使います&lt;/g&gt;。すべての花びらに共通の数字があれば、その場所すべてと行・列・ブロックのどれかを共有するマスには&lt;r&gt;その数字は入りません&lt;/r&gt;。</translation>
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
        <source>A line, a dot or any other clue limits what its cells can hold together. Digits rise along a thermometer, so its bulb cannot be a 9, and each later cell must be higher than the lowest digit left in the cell before it.
A digit that is part of no way to keep the clue is ruled out.</source>
        <translation>線や点などの制約は、そのマスに同時に入れられる数字を制限します。温度計では数字が増えていくので、球に9は入らず、その先のマスは1つ手前のマスに残る最小の数字より大きくなります。
制約を満たすどの方法にも現れない数字は除外できます。</translation>
    </message>
    <message>
        <source>Start with long lines, and with numbers that are very low or very high. Try the lowest and the highest digit of each cell, and come back to a clue whenever one of its cells is filled or loses a digit.</source>
        <translation>長い線や、極端に小さい数・大きい数から始めましょう。各マスで最小と最大の数字を試し、マスが埋まったり候補が減ったりしたら、その制約をもう一度見直します。</translation>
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
        <source>A row and a column each have only two places for a digit, and one place of each lies in the same box. Those two cannot both hold the digit, so at least one of the far ends does.
The cell in line with both far ends loses the digit.</source>
        <translation>ある行と列で、数字の入る場所がそれぞれ2つだけで、1つずつが同じブロックにあるとします。その2マスの両方には入らないので、反対側の端の少なくとも一方に入ります。
その2つの端から延ばした行と列が交わるマスには、その数字は入りません。</translation>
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
</context>
<context>
    <name>ChainWords</name>
    <message>
        <source>Follow one digit from &lt;g&gt;%1&lt;/g&gt;, wherever it has few places left.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;から、1つの数字の入る場所が少ない所をたどってみましょう。</translation>
    </message>
    <message>
        <source>Follow the cells that have two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;から、候補が2つのマスをたどってみましょう。</translation>
    </message>
    <message>
        <source>Start from a choice between two in &lt;g&gt;%1&lt;/g&gt;, and follow what it forces.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;にある二択から始めて、何が決まるかたどってみましょう。</translation>
    </message>
    <message>
        <source>Continuous loop</source>
        <translation>連続ループ</translation>
    </message>
    <message>
        <source>These %1 links form a loop that starts and ends at %2.</source>
        <translation>この%1本のリンクは、{and:%2}から出て元に戻るループになっています。</translation>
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
        <source>Is %1 %2? A chain of %3 links starts from one answer and comes back with the other, which settles it.</source>
        <translation>{and:%1}は%2でしょうか？一方の答えから%3本のリンクをたどると逆の答えになって戻ってくるので、決着がつきます。</translation>
    </message>
    <message>
        <source>A chain of %1 links joins the &lt;b&gt;%2&lt;/b&gt; at %3 to the &lt;g&gt;%4&lt;/g&gt; at %5.</source>
        <translation>%1本のリンクのチェーンが、{and:%3}の&lt;b&gt;{and:%2}&lt;/b&gt;と{and:%5}の&lt;g&gt;{and:%4}&lt;/g&gt;を結んでいます。</translation>
    </message>
    <message>
        <source>It shows that at least one of the two ends is right.</source>
        <translation>ここから、両端の少なくとも一方は正解だとわかります。</translation>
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
        <source>So there is &lt;g&gt;%1&lt;/g&gt; either at %2 or at %3.</source>
        <translation>つまり、&lt;g&gt;%1&lt;/g&gt;は{and:%2}か{and:%3}に入ります。</translation>
    </message>
    <message>
        <source>So one of these cells is &lt;g&gt;%1&lt;/g&gt;: %2.</source>
        <translation>つまり、{and:%2}のいずれかに&lt;g&gt;%1&lt;/g&gt;が入ります。</translation>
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
</context>
<context>
    <name>ClueFitWords</name>
    <message>
        <source>Work out what %1 allows in &lt;g&gt;%2&lt;/g&gt;.</source>
        <extracomment>%1 is a clue, such as &quot;the thermometer&quot;, and %2 a box.</extracomment>
        <translation>&lt;g&gt;%2&lt;/g&gt;で、%1が許す数字を考えてみましょう。</translation>
    </message>
    <message>
        <source>Go through the pairs of digits that the rules allow here, and see which digits never come up.</source>
        <translation>ここでルールが許す数字のペアをすべて調べ、一度も現れない数字を探しましょう。</translation>
    </message>
    <message>
        <source>Go through the ways to fill these cells that the rules allow, and see which digits never come up.</source>
        <translation>これらのマスをルールどおりに埋める方法をすべて調べ、一度も現れない数字を探しましょう。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; of %2, which runs from %3 to %4.</source>
        <translation>%3から%4までの、値が%2の&lt;g&gt;%1&lt;/g&gt;を見てください。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; that runs from %2 to %3.</source>
        <translation>%2から%3までの&lt;g&gt;%1&lt;/g&gt;を見てください。</translation>
    </message>
    <message>
        <source>Look at &lt;g&gt;%1&lt;/g&gt; at %2.</source>
        <translation>{and:%2}の&lt;g&gt;%1&lt;/g&gt;を見てください。</translation>
    </message>
    <message>
        <source>%1 is &lt;b&gt;%2&lt;/b&gt;.</source>
        <translation>%1は&lt;b&gt;{or:%2}&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>That leaves &lt;g&gt;only %2&lt;/g&gt; for %1.</source>
        <translation>%1に残るのは&lt;g&gt;{and:%2}だけ&lt;/g&gt;です。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>%1に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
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
</context>
<context>
    <name>FishWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has few places left in each.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;を見比べましょう。どれも、ある数字の入る場所がわずかです。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each need %2, and have room for it only in &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはそれぞれ%2が必要ですが、入れられるのは&lt;a&gt;{and:%3}&lt;/a&gt;だけです。</translation>
    </message>
    <message>
        <source>That is two %1s for two columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>2つの%1を2つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is three %1s for three columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>3つの%1を3つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is four %1s for four columns, so each column gets its %1 from these rows and can have no other.</source>
        <translation>4つの%1を4つの列で分け合うので、どの列の%1もこれらの行に入り、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is two %1s for two rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>2つの%1を2つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is three %1s for three rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>3つの%1を3つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>That is four %1s for four rows, so each row gets its %1 from these columns and can have no other.</source>
        <translation>4つの%1を4つの行で分け合うので、どの行の%1もこれらの列に入り、行のほかのマスには入りません。</translation>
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
        <source>If &lt;v&gt;the fin&lt;/v&gt; is not %1, then %2 put their %3s in %4.</source>
        <translation>&lt;v&gt;フィン&lt;/v&gt;が%1でなければ、{and:%2}の%3は{and:%4}に入ります。</translation>
    </message>
    <message>
        <source>If &lt;v&gt;no fin&lt;/v&gt; is %1, then %2 put their %3s in %4.</source>
        <translation>&lt;v&gt;どのフィンも&lt;/v&gt;%1でなければ、{and:%2}の%3は{and:%4}に入ります。</translation>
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
</context>
<context>
    <name>ForcingChainWords</name>
    <message>
        <source>In &lt;g&gt;%1&lt;/g&gt;, there is a choice whose every answer has the same effect.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、どれを選んでも同じ結果になる選択肢があります。</translation>
    </message>
    <message>
        <source>Try all %1 in turn. Each of them rules out &lt;r&gt;%2&lt;/r&gt; at %3.</source>
        <translation>%1通りを順に試します。どの場合も、{and:%3}から&lt;r&gt;{and:%2}&lt;/r&gt;が除外されます。</translation>
    </message>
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
</context>
<context>
    <name>ForcingNetWords</name>
    <message>
        <source>Supposing %1 at %2 makes the puzzle impossible to finish.</source>
        <translation>{and:%2}に{and:%1}が入ると仮定すると、この問題は最後まで解けません。</translation>
    </message>
    <message>
        <source>So that cell &lt;r&gt;cannot be %1&lt;/r&gt;.</source>
        <translation>したがって、このマスに&lt;r&gt;{and:%1}は入りません&lt;/r&gt;。</translation>
    </message>
    <message>
        <source>One digit that looks possible in &lt;g&gt;%1&lt;/g&gt; leads to a dead end.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、入りそうに見えて行き詰まる数字があります。</translation>
    </message>
    <message>
        <source>Could %2 be &lt;g&gt;%1&lt;/g&gt;? Test it, by following what it would force.</source>
        <translation>{and:%2}に&lt;g&gt;%1&lt;/g&gt;は入るでしょうか？入れると何が決まるかをたどって確かめます。</translation>
    </message>
    <message>
        <source>After %1 links, it breaks a rule in &lt;r&gt;%2&lt;/r&gt;.</source>
        <translation>リンクを%1本たどると、&lt;r&gt;{and:%2}&lt;/r&gt;で矛盾が起きます。</translation>
    </message>
    <message>
        <source>Nested forcing net</source>
        <translation>多重フォーシングネット</translation>
    </message>
    <message>
        <source>It breaks a rule in &lt;r&gt;%2&lt;/r&gt;, but only after %1 links, and on the way other digits have to be tested too.</source>
        <translation>&lt;r&gt;{and:%2}&lt;/r&gt;で矛盾が起きますが、それまでにリンクを%1本たどり、途中でほかの数字も試す必要があります。</translation>
    </message>
    <message>
        <source>To get further, also try &lt;g&gt;%1&lt;/g&gt; at %2.</source>
        <translation>先へ進むために、さらに{and:%2}に&lt;g&gt;%1&lt;/g&gt;を入れてみます。</translation>
    </message>
    <message>
        <source>Its %1 links lie too deep in the net to show.</source>
        <translation>その%1本のリンクは、ネットの深い所にあるため表示を省きます。</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1を保存できませんでした：%2。</translation>
    </message>
    <message>
        <source>cells outside every region</source>
        <translation>どのエリアにも属さないマス</translation>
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
        <source>lines drawn on the grid</source>
        <translation>盤面に引かれた線</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>circles or other shapes drawn on the grid</source>
        <translation>盤面に描かれた円などの図形</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>SudokuPad&apos;s option “%1”</source>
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
        <source>This KSudoku file holds a board&apos;s shape, but no puzzle.</source>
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
        <source>This link does not hold the puzzle itself, as a short link never does, and Nonet uses no network. Open it in a browser and copy the puzzle from there.</source>
        <translation>短縮リンクと同様、このリンクには問題そのものが含まれていません。Nonetはネットワークを使わないため、ブラウザーで開いて、そこから問題をコピーしてください。</translation>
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
        <source>The sukaku&apos;s candidates are lost as part of the puzzle.</source>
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
        <source>This is a picture or a PDF file; Nonet reads only text.</source>
        <translation>これは画像またはPDFファイルです。Nonetが読み込めるのはテキストだけです。</translation>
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
        <source>cages in which a digit may repeat</source>
        <translation>数字の重複を許すケージ</translation>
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
        <source>A clone and its copy have different numbers of cells.</source>
        <translation>クローンとその複製でマスの数が違います。</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” has the value “%3”, which that rule does not take.</source>
        <translation>「%2」の制約%1の値「%3」は、このルールでは使えません。</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” does not say where it lies.</source>
        <translation>「%2」の制約%1には位置の指定がありません。</translation>
    </message>
    <message>
        <source>Clue %1 under “%2” names “%3”, where no such clue can lie.</source>
        <translation>「%2」の制約%1が指す「%3」には、この制約を置けません。</translation>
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
        <source>Nonet read no rule from the drawings under “%1”, and does not show them.</source>
        <translation>「%1」の図形からはルールを読み取っておらず、表示もしません。</translation>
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
        <source>The grid is as large as a samurai and has only the digits 1 to 9, but some stand in a samurai&apos;s gaps.</source>
        <translation>盤面はサムライと同じ大きさで数字も1〜9だけですが、サムライの隙間にあたる位置に数字があります。</translation>
    </message>
    <message>
        <source>The grid&apos;s rows are longer than the limit of %1 cells.</source>
        <translation>盤面の行の長さが、上限の%1マスを超えています。</translation>
    </message>
    <message>
        <source>Nonet cannot tell this grid&apos;s cells from its labels and rules. Write only the cells, with a dot in each empty one.</source>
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
        <source>The map of this killer&apos;s cages does not have one sum in each cage.</source>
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
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Try %1.</source>
        <translation>%1 を試してください。</translation>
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
        <source>Clear it</source>
        <translation>消去する</translation>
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
    <message numerus="yes">
        <source>Could the cell be %1? No, but it takes %n step(s) to see why. They start from the digits that are right, and lead back to this cell.</source>
        <translation>
            <numerusform>このマスに%1は入るでしょうか？入りませんが、理由を知るには%n個の手順が必要です。正しい数字から出発して、このマスに戻ってきます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1 of %2 against &lt;r&gt;%3&lt;/r&gt; in the framed cell.</source>
        <translation>枠のマスから&lt;r&gt;%3&lt;/r&gt;を除外する手順（%1/%2）です。</translation>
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
        <source>Add up the cages of &lt;g&gt;%1&lt;/g&gt;, and compare.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;のケージの合計を足して、比べてみましょう。</translation>
    </message>
    <message>
        <source>Less the digits already there, that leaves %1 for %2.</source>
        <translation>すでに入っている数字を引くと、{and:%2}の分は%1です。</translation>
    </message>
    <message>
        <source>So %1 &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>したがって、{and:%1}には&lt;g&gt;%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds every digit once, so it adds up to %2.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;にはすべての数字が1つずつ入るので、合計は%2です。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; each hold every digit once, which makes %2, so together they add up to %3.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;には、それぞれすべての数字が1つずつ入ります。合計は%2ずつなので、全部で%3です。</translation>
    </message>
    <message>
        <source>The cages that cover that area make %1. The extra %2 must come from where they stick out: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>この範囲を覆うケージの合計は%1です。差の%2は、はみ出している&lt;a&gt;{and:%3}&lt;/a&gt;の分です。</translation>
    </message>
    <message>
        <source>The cages that lie wholly inside make %1. The other %2 must come from what they leave uncovered: &lt;a&gt;%3&lt;/a&gt;.</source>
        <translation>この範囲に完全に収まるケージの合計は%1です。残りの%2は、それらのケージに含まれない&lt;a&gt;{and:%3}&lt;/a&gt;の分です。</translation>
    </message>
</context>
<context>
    <name>IntersectionWords</name>
    <message>
        <source>Look at where the missing digits of &lt;g&gt;%1&lt;/g&gt; can still go.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に足りない数字が、どこに入れられるか見てみましょう。</translation>
    </message>
    <message>
        <source>One of %1 must be %2.</source>
        <translation>それらのマスは{and:%1}にあり、いずれかに必ず%2が入ります。</translation>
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
        <source>The grid&apos;s side is %1, and it must be from %2 to %3.</source>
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
</context>
<context>
    <name>LayoutTool</name>
    <message>
        <source>Drag over a cage&apos;s cells, or hold Shift with the arrows. Type its sum, and press Enter.</source>
        <translation>ケージのマスをドラッグするか、Shift+矢印キーで選びます。合計を入力して、Enterを押してください。</translation>
    </message>
    <message>
        <source>Drag over a region&apos;s cells, or hold Shift with the arrows, and press Enter.</source>
        <translation>エリアのマスをドラッグするか、Shift+矢印キーで選び、Enterを押してください。</translation>
    </message>
    <message>
        <source>No sum yet</source>
        <translation>合計は未入力</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>合計：%1</translation>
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
        <source>With these regions, one of the puzzle&apos;s clues could never be kept.</source>
        <translation>このエリアでは、問題の制約の1つを満たせなくなります。</translation>
    </message>
</context>
<context>
    <name>LeftoverWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt; with the regions that lie mostly there.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;と、そこに大部分が重なるエリアを見比べましょう。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; holds the same digits as %2, which nearly matches it.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;には、ほぼ重なっている「{and:%2}」と同じ数字の組が入ります。</translation>
    </message>
    <message>
        <source>&lt;g&gt;%1&lt;/g&gt; hold the same digits as the %2 regions that nearly match them.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;には、ほぼ重なっている%2個のエリアと同じ数字の組が入ります。</translation>
    </message>
    <message>
        <source>Take away the cells that they share, and what is left over must match too.</source>
        <translation>共通のマスを除けば、残ったマスどうしも同じ数字の組になります。</translation>
    </message>
    <message>
        <source>On one side that is &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>一方の残りは&lt;b&gt;{and:%1}&lt;/b&gt;です。</translation>
    </message>
    <message>
        <source>On the other it is &lt;a&gt;%1&lt;/a&gt;.</source>
        <translation>もう一方の残りは&lt;a&gt;{and:%1}&lt;/a&gt;です。</translation>
    </message>
    <message>
        <source>No cell of &lt;b&gt;the first side&lt;/b&gt; is or can be %1, so no cell of &lt;a&gt;the second&lt;/a&gt; can be either.</source>
        <translation>&lt;b&gt;前者&lt;/b&gt;には{and:%1}がなく、入れられるマスもないので、&lt;a&gt;後者&lt;/a&gt;のどのマスにも入りません。</translation>
    </message>
    <message>
        <source>The first side has &lt;b&gt;%1 at %2&lt;/b&gt;, so the second needs one too.</source>
        <translation>前者には&lt;b&gt;%2に%1&lt;/b&gt;があるので、後者にも%1が必要です。</translation>
    </message>
    <message>
        <source>It has room for it only at &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>入れられるのは&lt;g&gt;{and:%1}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>So that cell &lt;g&gt;must be %1&lt;/g&gt;.</source>
        <translation>したがって、このマスには&lt;g&gt;%1が入ります&lt;/g&gt;。</translation>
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
        <source>That dead end came from trying %1 at %2. So, while the earlier supposition stands, that cell is &lt;b&gt;not %1&lt;/b&gt;.</source>
        <translation>行き詰まったのは、{and:%2}に%1を入れてみたからです。つまり、その前の仮定のもとでは、このマスに&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
    </message>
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
        <source>Further links show that %1 is then &lt;b&gt;not %2&lt;/b&gt;.</source>
        <translation>この先のリンクをたどると、{and:%1}に&lt;b&gt;{and:%2}は入らない&lt;/b&gt;とわかります。</translation>
    </message>
    <message>
        <source>Further links show that %1 &lt;g&gt;is then %2&lt;/g&gt;.</source>
        <translation>この先のリンクをたどると、{and:%1}に&lt;g&gt;{or:%2}が入る&lt;/g&gt;とわかります。</translation>
    </message>
    <message>
        <source>Further links show that there is then &lt;g&gt;%2&lt;/g&gt; somewhere in %1.</source>
        <translation>この先のリンクをたどると、{and:%1}のいずれかに&lt;g&gt;{or:%2}&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>Since %1 is now &lt;g&gt;%2&lt;/g&gt;, it is &lt;b&gt;not %3&lt;/b&gt;.</source>
        <translation>{and:%1}は&lt;g&gt;{or:%2}&lt;/g&gt;になったので、&lt;b&gt;{and:%3}は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 shares %3 with %4, so there is &lt;b&gt;no %1&lt;/b&gt; there.</source>
        <translation>{and:%2}の&lt;g&gt;%1&lt;/g&gt;と{or:%3}を共有するので、{and:%4}に&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%3 now has &lt;g&gt;its %1&lt;/g&gt;, at %2. That leaves &lt;b&gt;no %1&lt;/b&gt; for %4.</source>
        <translation>これで&lt;g&gt;%3の%1&lt;/g&gt;は{and:%2}に決まったので、{and:%4}に&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%3 now has &lt;g&gt;its %1&lt;/g&gt;, somewhere in %2. That leaves &lt;b&gt;no %1&lt;/b&gt; for %4.</source>
        <translation>これで&lt;g&gt;%3の%1&lt;/g&gt;は{and:%2}のいずれかに入るので、{and:%4}に&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
    </message>
    <message>
        <source>%1 can only be &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は&lt;g&gt;{and:%2}&lt;/g&gt;だけです。</translation>
    </message>
    <message>
        <source>%1 can only be %2. With &lt;b&gt;%3&lt;/b&gt; ruled out, it &lt;g&gt;must be %4&lt;/g&gt;.</source>
        <translation>{and:%1}の候補は{and:%2}だけです。&lt;b&gt;{and:%3}&lt;/b&gt;が除外されたので、&lt;g&gt;{or:%4}が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>%1 needs %2, and it fits in only %3 cells.</source>
        <translation>%1には%2が必要ですが、入れられるのは%3マスだけです。</translation>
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
        <source>Without the &lt;b&gt;%1&lt;/b&gt;, it &lt;g&gt;must be %2&lt;/g&gt;.</source>
        <translation>&lt;b&gt;{and:%1}&lt;/b&gt;を使えないので、&lt;g&gt;{or:%2}が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Without the &lt;b&gt;%1&lt;/b&gt;, they need all the rest, &lt;g&gt;including the %2&lt;/g&gt;.</source>
        <translation>&lt;b&gt;{and:%1}&lt;/b&gt;を使えないので、&lt;g&gt;{and:%2}を含む&lt;/g&gt;残りの数字をすべて使います。</translation>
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
        <source>The &lt;g&gt;%1&lt;/g&gt; at %2 blocks %4 through %3, so there is &lt;b&gt;no %1&lt;/b&gt; there.</source>
        <translation>%2の&lt;g&gt;%1&lt;/g&gt;が{or:%3}を通じて{and:%4}を妨げるので、そこに&lt;b&gt;%1は入りません&lt;/b&gt;。</translation>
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
</context>
<context>
    <name>LinkedSetWords</name>
    <message>
        <source>Look in &lt;g&gt;%1&lt;/g&gt; for cells that have only one digit to spare between them.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;で、候補の種類がマスの数より1つだけ多いマスの組を探しましょう。</translation>
    </message>
    <message>
        <source>So each group has just one digit to spare. Take one away, and it needs all the others.</source>
        <translation>つまり、どのグループも数字が1つだけ余っています。1つ失うと、残りをすべて使うことになります。</translation>
    </message>
    <message>
        <source>%1 either has %2 or it does not. Try both, and watch where the &lt;g&gt;%3&lt;/g&gt; must go.</source>
        <translation>%1には、%2が入るか入らないかのどちらかです。両方を試して、&lt;g&gt;{and:%3}&lt;/g&gt;がどこに入るかを見ます。</translation>
    </message>
    <message>
        <source>First suppose that %1 has &lt;b&gt;no %2&lt;/b&gt;. It then holds the &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>まず、%1に&lt;b&gt;{and:%2}が入らない&lt;/b&gt;と仮定します。すると、このグループに&lt;g&gt;{and:%3}&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>Now suppose that %1 &lt;g&gt;has %2&lt;/g&gt; after all. Further links show that %3 then holds the &lt;g&gt;%4&lt;/g&gt;.</source>
        <translation>次に、%1に&lt;g&gt;%2が入る&lt;/g&gt;と仮定します。この先のリンクをたどると、%3に&lt;g&gt;{and:%4}&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>Either way, there is &lt;g&gt;%1&lt;/g&gt; in %2 or in %3.</source>
        <translation>どちらの場合も、&lt;g&gt;%1&lt;/g&gt;は%2か%3に入ります。</translation>
    </message>
    <message>
        <source>Whatever one cell in &lt;g&gt;%1&lt;/g&gt; holds, it squeezes the cells near it.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、何が入っても周りのマスの候補を絞り込むマスがあります。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>{and:%1}の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>Each choice takes a digit from a group of cells that has just one to spare, and that group then needs the &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>どれを選んでも、数字が1つだけ余るグループのどれかがその数字を失い、&lt;g&gt;{and:%1}&lt;/g&gt;を使うことになります。</translation>
    </message>
    <message>
        <source>Further links show that %1 then holds the &lt;g&gt;%2&lt;/g&gt;.</source>
        <translation>この先のリンクをたどると、%1に&lt;g&gt;{and:%2}&lt;/g&gt;が入るとわかります。</translation>
    </message>
    <message>
        <source>Whatever %1 is, one of the %2 groups holds &lt;g&gt;%3&lt;/g&gt;.</source>
        <translation>{and:%1}が何であっても、%2個のグループのいずれかに&lt;g&gt;%3&lt;/g&gt;が入ります。</translation>
    </message>
    <message>
        <source>Only one of the groups can have &lt;g&gt;%1&lt;/g&gt;, since its places in both share %2.</source>
        <translation>両グループの&lt;g&gt;%1&lt;/g&gt;の入る場所は{or:%2}を共有しているので、%1を使えるのは片方のグループだけです。</translation>
    </message>
    <message>
        <source>Neither can spare both digits. So one has the %1, the other has the %2, and each needs all its other digits.</source>
        <translation>どちらのグループも、2つの数字を両方は譲れません。つまり一方に%1、もう一方に%2が入り、どちらも残りの数字をすべて使います。</translation>
    </message>
    <message>
        <source>One of the two groups holds &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>2つのグループのどちらかに&lt;g&gt;%1&lt;/g&gt;が入ります。</translation>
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
        <source>Only one of the groups can have &lt;g&gt;%1&lt;/g&gt;, since its places in one block those in the other through %2.</source>
        <translation>両グループの&lt;g&gt;%1&lt;/g&gt;の入る場所は{or:%2}を通じて互いを妨げるので、%1を使えるのは片方のグループだけです。</translation>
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
        <source>%1 can only be %2.</source>
        <translation>%1の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>%1 can be anything but %2.</source>
        <translation>%1には、{and:%2}以外ならどれでも入れられます。</translation>
    </message>
    <message>
        <source>%1 could be any digit.</source>
        <translation>%1には、どの数字でも入れられます。</translation>
    </message>
    <message>
        <source>Wherever it goes, it blocks %2 through %1, which &lt;r&gt;rules out %3&lt;/r&gt; there.</source>
        <extracomment>%1 is a list such as &quot;row 4 or the knight&apos;s move rule&quot;.</extracomment>
        <translation>どこに入っても{or:%1}を通じて{and:%2}を妨げるので、そこから&lt;r&gt;{and:%3}を除外できます&lt;/r&gt;。</translation>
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
    <message numerus="yes">
        <source>That %1 is in %2, so %3 &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>それが%2の%1になるので、{and:%3}に&lt;r&gt;%4は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That %1 is in %2. So %3, being in both, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>その%1は{or:%2}に入ります。{and:%3}はその両方に含まれるので、&lt;r&gt;%4は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That %1 is in %2. So %3, being in all of those, &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>その%1は{or:%2}に入ります。{and:%3}はそのすべてに含まれるので、&lt;r&gt;%4は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>グループ%1</translation>
    </message>
    <message>
        <source>%1 is one cell, %2. It can only be %3.</source>
        <translation>%1は{and:%2}の1マスで、候補は{and:%3}だけです。</translation>
    </message>
    <message>
        <source>%1 is %2. These %3 cells must differ, and have only %4 digits to choose from: %5.</source>
        <translation>%1は{and:%2}です。この%3マスにはすべて違う数字が入り、候補は{and:%5}の%4種類だけです。</translation>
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
</context>
<context>
    <name>PracticeWords</name>
    <message>
        <source>Find an example on this board, and take off a note that it rules out.</source>
        <translation>この盤面でテクニックが使える所を見つけ、除外できるメモを消してください。</translation>
    </message>
    <message>
        <source>Find an example on this board, and enter the digit that it gives.</source>
        <translation>この盤面でテクニックが使える所を見つけ、決まる数字を入力してください。</translation>
    </message>
    <message>
        <source>Your move follows from this technique.</source>
        <translation>その手は、このテクニックから導けます。</translation>
    </message>
    <message>
        <source>That move agrees with the solution, but this technique does not show it. It has been taken back.</source>
        <translation>その手は解と合っていますが、このテクニックからは導けません。元に戻しました。</translation>
    </message>
    <message>
        <source>That move is wrong, and has been taken back.</source>
        <translation>その手は間違いです。元に戻しました。</translation>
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
        <source>Le&amp;vel</source>
        <translation>レベル(&amp;V)</translation>
    </message>
    <message>
        <source>All, easiest first</source>
        <translation>すべて（易しい順）</translation>
    </message>
    <message>
        <source>Making puzzle %1 of %2…</source>
        <translation>%2問中%1問目を作成しています…</translation>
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
        <source>Another board starts empty, and of all clues only cages can be drawn here.</source>
        <translation>別の盤面は空の状態から始まり、ここで描ける制約はケージだけです。</translation>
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
        <source>“%1” needs clues such as lines or dots, and Nonet does not make puzzles with those.</source>
        <translation>「%1」には線や点などの制約が必要ですが、Nonetはそのような問題を作りません。</translation>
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
        <source>the king&apos;s move rule</source>
        <translation>アンチキングのルール</translation>
    </message>
    <message>
        <source>Cells that are a knight&apos;s move apart, as in chess, never hold the same digit.</source>
        <translation>チェスのナイトの動きで結ばれるマスに同じ数字は入りません。</translation>
    </message>
    <message>
        <source>Cells a knight&apos;s move apart must differ, but both of these hold %1.</source>
        <translation>ナイトの動きで結ばれるマスは違う数字でなければなりませんが、どちらも%1です。</translation>
    </message>
    <message>
        <source>Anti-knight</source>
        <translation>アンチナイト</translation>
    </message>
    <message>
        <source>the knight&apos;s move rule</source>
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
        <source>The dashed lines make cages. A cage&apos;s digits add up to the number in its corner, and none of them repeats.</source>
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
    <name>SingleDigitWords</name>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has only two places left in each.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;を見比べましょう。どちらも、ある数字の入る場所が2つだけです。</translation>
    </message>
    <message>
        <source>&lt;b&gt;One place of each&lt;/b&gt; lies in %1, at %2. Those two cannot both be %3s.</source>
        <translation>&lt;b&gt;それぞれの片方&lt;/b&gt;は、同じ%1にあります（{and:%2}）。この2マスが両方とも%3になることはありません。</translation>
    </message>
    <message>
        <source>Whichever of them is not %1 leaves the %2 to its partner. So &lt;g&gt;%3&lt;/g&gt; or &lt;g&gt;%4&lt;/g&gt; must be %1.</source>
        <translation>%1にならなかった側では、もう片方の場所に%2が入ります。つまり、&lt;g&gt;%3&lt;/g&gt;か&lt;g&gt;%4&lt;/g&gt;には必ず%1が入ります。</translation>
    </message>
    <message>
        <source>Compare &lt;g&gt;%1&lt;/g&gt;: one digit has few places left in each.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;を見比べましょう。どちらも、ある数字の入る場所がわずかです。</translation>
    </message>
    <message>
        <source>%1 has room for its %2 only in &lt;v&gt;%3 and %4&lt;/v&gt;.</source>
        <translation>%1で%2を入れられるのは、&lt;v&gt;%3と%4&lt;/v&gt;だけです。</translation>
    </message>
    <message>
        <source>If the %1 is at &lt;b&gt;%2&lt;/b&gt;, it blocks %3, so %4 must put its own %1 in %5. That blocks %6.</source>
        <translation>%1が&lt;b&gt;%2&lt;/b&gt;に入ると、%3にはもう入れられないので、%4の%1は%5に入ります。すると、{and:%6}には入れられません。</translation>
    </message>
    <message>
        <source>If it is at &lt;g&gt;%1&lt;/g&gt;, it does the same through %2.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に入る場合も、{or:%2}で重複するため、やはり入れられません。</translation>
    </message>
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
        <source>&lt;b&gt;One place of each&lt;/b&gt; is at %2. Because of %1, those two cannot both be %3s.</source>
        <translation>&lt;b&gt;それぞれの片方&lt;/b&gt;は{and:%2}にあります。%1により、この2マスが両方とも%3になることはありません。</translation>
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
        <source>The &lt;b&gt;%1s in %2&lt;/b&gt; block all but one of its empty cells.</source>
        <translation>&lt;b&gt;{and:%2}にある%1&lt;/b&gt;と重複しない空きマスは、1つしかありません。</translation>
    </message>
    <message>
        <source>The &lt;b&gt;%1s in %2&lt;/b&gt; block part of it.</source>
        <translation>&lt;b&gt;{and:%2}にある%1&lt;/b&gt;と重複するため、一部の空きマスには入れられません。</translation>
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
        <source>That leaves just %1 digits for %1 cells, so &lt;g&gt;every one is used&lt;/g&gt;.</source>
        <translation>つまり%1マスに対して使える数字もちょうど%1個なので、&lt;g&gt;すべて使われます&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Among these cells, every place for %1 is in %2, which allows no repeat.</source>
        <translation>これらのマスのうち{and:%1}の入る場所はすべて%2にあるので、同じ数字は1回しか使えません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has its %2 among these cells, so %3 &lt;r&gt;cannot be %4&lt;/r&gt;.</source>
        <translation>
            <numerusform>%1の%2はこれらのマスのどれかに入るので、{and:%3}に&lt;r&gt;%4は入りません&lt;/r&gt;。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SumNarrator</name>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave nothing for the rest.</source>
        <translation>%1に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。入れると、ほかのマスの分が残らないからです。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave %3 for the other cell, which cannot take that.</source>
        <translation>%1に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。入れると残りは{or:%3}になりますが、もう1つのマスにその数は入れられないからです。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;: that would leave %3 for the other cells, which cannot make that.</source>
        <translation>%1に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。入れると残りは{or:%3}になりますが、ほかのマスでその合計は作れないからです。</translation>
    </message>
    <message>
        <source>%1 &lt;r&gt;cannot be %2&lt;/r&gt;.</source>
        <translation>%1に&lt;r&gt;{and:%2}は入りません&lt;/r&gt;。</translation>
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
        <source>Follow cells that have the same two digits left, starting in &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;から、同じ2つの候補を持つマスをたどってみましょう。</translation>
    </message>
    <message>
        <source>These %1 cells can each only be %2. Each must differ from the next, so the two digits take turns along the chain.</source>
        <translation>この%1マスには、どれも{or:%2}しか入りません。つながったマスどうしは違う数字なので、2つの数字がチェーンに沿って交互に並びます。</translation>
    </message>
    <message>
        <source>Follow one digit from &lt;g&gt;%1&lt;/g&gt;, wherever it has just two places left.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;から、1つの数字の入る場所が2つだけの所をたどってみましょう。</translation>
    </message>
    <message>
        <source>Where %1 has just two places left, exactly one of them is right. Such pairs link %2 cells here.</source>
        <translation>%1の入る場所が2つだけの所では、どちらか一方だけが正解です。ここでは、そのようなペアで%2マスがつながっています。</translation>
    </message>
    <message>
        <source>Sort them into two sides, starting with %1 on %2.</source>
        <translation>%1を%2として、これらを2つの組に分けていきます。</translation>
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
        <source>Every cell of one side is %1, and every cell of the other is %2.</source>
        <translation>一方の組のマスはすべて%1、もう一方の組のマスはすべて%2になります。</translation>
    </message>
    <message>
        <source>Every cell of one side is %1, and no cell of the other is.</source>
        <translation>一方の組のマスにはすべて%1が入り、もう一方の組にはまったく入りません。</translation>
    </message>
    <message>
        <source>But %1 has two cells in %2: %3.</source>
        <translation>ところが、%2には%1のマスが2つあります（{and:%3}）。</translation>
    </message>
    <message>
        <source>They cannot both be %1, so %2 is the side without. There is &lt;r&gt;no %3&lt;/r&gt; at %4.</source>
        <translation>両方に%1を入れることはできないので、%2が入らない側です。{and:%4}に&lt;r&gt;%3は入りません&lt;/r&gt;。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has a cell in %2, and %3 has one in %4. So %5, being in both, &lt;r&gt;cannot be %6&lt;/r&gt;.</source>
        <translation>
            <numerusform>%2には%1のマスが、%4には%3のマスがあります。{and:%5}はその両方に含まれるので、&lt;r&gt;{and:%6}は入りません&lt;/r&gt;。</numerusform>
        </translation>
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
        <source>%1 blocks %5 through %2, and %3 does so through %4. That &lt;r&gt;rules out %6&lt;/r&gt; there.</source>
        <translation>%1は{or:%2}を通じて、%3は{or:%4}を通じて%5を妨げます。よってそこから&lt;r&gt;{and:%6}を除外できます&lt;/r&gt;。</translation>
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
        <source>If that cell were not %1, only those pairs would be left. You could then switch every cell to its other digit and get a second solution.</source>
        <translation>このマスが%1でないとすると、二択だけが残ります。すると、すべてのマスをもう一方の候補に替えるだけで、別の解ができてしまいます。</translation>
    </message>
    <message>
        <source>The puzzle has only one, so %1 &lt;r&gt;cannot be %2&lt;/r&gt;, and is %3.</source>
        <translation>この問題の解は1つなので、%1には&lt;r&gt;{and:%2}は入らず&lt;/r&gt;、%3が入ります。</translation>
    </message>
    <message>
        <source>Follow two digits that keep turning up together, from &lt;g&gt;%1&lt;/g&gt; on.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;から、何度も一緒に現れる2つの候補をたどってみましょう。</translation>
    </message>
    <message>
        <source>Look for a rectangle with a corner in &lt;g&gt;%1&lt;/g&gt; whose cells have two digits in common.</source>
        <translation>&lt;g&gt;{and:%1}&lt;/g&gt;に隅があり、四隅に2つの数字が共通する長方形を探しましょう。</translation>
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
        <source>If one of the other two corners were %1, the first two would both be %2s, and the last corner would have to be %1 too. Nothing would prevent the swap.</source>
        <translation>残る2つの隅の一方が%1だと、先の2つの隅はどちらも%2になり、最後の隅も%1に決まります。これでは入れ替えを防げません。</translation>
    </message>
    <message>
        <source>If %1 were %2, the two corners next to it would have to be %3s, and %4 would be %2. Nothing would prevent the swap.</source>
        <translation>{and:%1}が%2だと、その両隣の隅は%3に決まり、%4は%2になります。これでは入れ替えを防げません。</translation>
    </message>
    <message>
        <source>&lt;a&gt;%1&lt;/a&gt; have room for &lt;g&gt;their %2s&lt;/g&gt; only in the corners of the rectangle.</source>
        <translation>&lt;a&gt;{and:%1}&lt;/a&gt;で&lt;g&gt;%2&lt;/g&gt;を入れられるのは、長方形の隅だけです。</translation>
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
</context>
<context>
    <name>WingWords</name>
    <message>
        <source>A cell in &lt;g&gt;%1&lt;/g&gt; has few digits left. See what each would force nearby.</source>
        <translation>&lt;g&gt;%1&lt;/g&gt;に、候補の少ないマスがあります。それぞれの候補で、周りがどう決まるか見てみましょう。</translation>
    </message>
    <message>
        <source>&lt;v&gt;%1&lt;/v&gt; can only be %2.</source>
        <translation>&lt;v&gt;%1&lt;/v&gt;の候補は{and:%2}だけです。</translation>
    </message>
    <message>
        <source>If it is %1, then %3 has its %2, so &lt;b&gt;%4&lt;/b&gt;, which can only be %5, must be %6.</source>
        <translation>ここが%1なら、%3にはもう%2を入れられないので、候補が{and:%5}だけの&lt;b&gt;%4&lt;/b&gt;は%6に決まります。</translation>
    </message>
    <message>
        <source>Otherwise &lt;v&gt;%1&lt;/v&gt; is %2 itself. So &lt;g&gt;one of these three cells is %2&lt;/g&gt;.</source>
        <translation>どちらでもなければ、&lt;v&gt;%1&lt;/v&gt;自身が%2です。つまり、&lt;g&gt;この3マスのどれかに%2が入ります&lt;/g&gt;。</translation>
    </message>
    <message>
        <source>Two cells with the same two digits left both reach into &lt;g&gt;%1&lt;/g&gt;.</source>
        <translation>同じ2つの候補を持つ2マスが、どちらも&lt;g&gt;%1&lt;/g&gt;に影響しています。</translation>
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
        <source>If both cells were %1s, they would block both places, through %2 and %3.</source>
        <translation>先の2マスが両方とも%1だと、%2と%3で重複するため、この2か所のどちらにも入れられなくなります。</translation>
    </message>
    <message>
        <source>But %1 needs its %2, so they cannot both be %2s.</source>
        <translation>しかし%1には%2が必要なので、両方が%2になることはありません。</translation>
    </message>
    <message>
        <source>So &lt;g&gt;%1&lt;/g&gt; or &lt;g&gt;%2&lt;/g&gt; must be %3.</source>
        <translation>つまり、&lt;g&gt;%1&lt;/g&gt;か&lt;g&gt;%2&lt;/g&gt;には必ず%3が入ります。</translation>
    </message>
    <message>
        <source>If it is %1, then through %3 it takes the %2 from &lt;b&gt;%4&lt;/b&gt;, which can only be %5, and so must be %6.</source>
        <translation>それが%1なら、{or:%3}を通じて&lt;b&gt;%4&lt;/b&gt;から%2が消えます。そのマスの候補は{and:%5}だけなので、%6に決まります。</translation>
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
</context>
<context>
    <name>nonet::Banner</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
        <source>Keep searching</source>
        <translation>探索を続ける</translation>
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
        <source>&amp;Enter a Puzzle…</source>
        <translation>問題を入力(&amp;E)…</translation>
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
    <name>nonet::Features</name>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>You finished it in %1, all on your own.</source>
        <translation>%1で、自力で解き切りました。</translation>
    </message>
    <message>
        <source>You finished it in %1, with some help.</source>
        <translation>%1で、手助けを受けて解き切りました。</translation>
    </message>
    <message>
        <source>Solved for you</source>
        <translation>解答を表示しました</translation>
    </message>
    <message>
        <source>Undo takes the solution off the board again.</source>
        <translation>「元に戻す」で、解答を入れる前の盤面に戻せます。</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返る</translation>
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
        <source>by %1</source>
        <translation>作：%1</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1（作：%2）</translation>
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
</context>
<context>
    <name>nonet::Importer</name>
    <message>
        <source>Nonet opens one file at a time.</source>
        <translation>一度に開けるファイルは1つだけです。</translation>
    </message>
    <message>
        <source>Nonet cannot read a picture. Use Enter a Puzzle to copy it in.</source>
        <translation>Nonetは画像を読み取れません。「問題を入力」で書き写してください。</translation>
    </message>
    <message>
        <source>There is no text or file to paste.</source>
        <translation>貼り付けられるテキストやファイルがありません。</translation>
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
    <name>nonet::LessonDialog</name>
    <message>
        <source>Techniques</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>Practise This</source>
        <translation>練習する</translation>
    </message>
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
    <message>
        <source>An example</source>
        <translation>例</translation>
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
        <source>Show &amp;Notes</source>
        <translation>表示するメモ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>Cells with &amp;Two Notes</source>
        <translation>メモが2つのマス(&amp;T)</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>%1のみ</translation>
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
        <source>Level</source>
        <translation>レベル</translation>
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
        <source>This board has no puzzles at this level.</source>
        <translation>この盤面には、このレベルの問題はありません。</translation>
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
    <name>nonet::PracticeDialog</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Looking for a position that needs this technique.</source>
        <translation>このテクニックが必要な局面を探しています。</translation>
    </message>
    <message>
        <source>This technique is rare, and the search found no position this time.</source>
        <translation>珍しいテクニックのため、今回は局面が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解説を見る</translation>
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
        <source>Show why</source>
        <translation>理由を見る</translation>
    </message>
    <message numerus="yes">
        <source>%n right</source>
        <translation>
            <numerusform>%n問正解</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn this technique</source>
        <translation>このテクニックを学ぶ</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>次の局面</translation>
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
        <source>The selected cell&apos;s &amp;row, column and box</source>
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
    <name>nonet::TechniqueList</name>
    <message>
        <source>For killers</source>
        <translation>キラー用</translation>
    </message>
    <message>
        <source>For jigsaws</source>
        <translation>ジグソー用</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>テクニック</translation>
    </message>
    <message>
        <source>For other clues</source>
        <translation>その他の制約向け</translation>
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
