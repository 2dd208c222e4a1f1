// Japanese. This translation is model-made, and no native speaker has checked it.
import type { Messages } from './messages.js';

export const messages: Messages = {
  // Cards and piles
  rankA: 'エース',
  rank2: '2',
  rank3: '3',
  rank4: '4',
  rank5: '5',
  rank6: '6',
  rank7: '7',
  rank8: '8',
  rank9: '9',
  rankT: '10',
  rankJ: 'ジャック',
  rankQ: 'クイーン',
  rankK: 'キング',
  suitC: 'クラブ',
  suitD: 'ダイヤ',
  suitH: 'ハート',
  suitS: 'スペード',
  card: '{suit}の{rank}',
  run: '{card}とその上の{count}枚',
  stock: '山札',
  waste: '捨て札',
  foundation: '{suit}の組札',
  column: '{number}列目',

  // Names for a screen reader
  table: 'ソリティア（クロンダイク）',
  tableKeys:
    '矢印キーで移動します。Enterキーでカードを取り、もう一度押すと置きます。Escキーで取り消します。Dキーで山札をめくります。Fキーでカードを組札に送ります。',
  pileEmpty: '{pile}、カードなし',
  pileCards: '{pile}、{count}枚',
  columnCards: '{pile}、裏向き{down}枚、表向き{up}枚',
  fanned: '{pile}、見えているカードは{cards}',
  canTake: '{name}、ここに置けます',
  drawCard: 'めくる',
  recycle: '捨て札を山札に戻す',
  passesLeft: '残り{count}周',
  noPasses: 'これ以上山札に戻せません',
  spaceForKing: 'キングを置く場所',
  spaceForAce: 'エースを置く場所',
  noCard: 'カードなし',

  // Announcements
  dealt: 'カードを配りました。',
  resumed: 'ゲームを再開しました。',
  drew: '{cards}をめくりました。',
  recycled: '捨て札を山札に戻しました。',
  moved: '{cards}を{pile}に移動しました。',
  flipped: '{card}が表になりました。',
  wasteShows: '捨て札の一番上は{card}です。',
  undidDraw: '山札の操作を元に戻しました。',
  undidMove: '{card}を{pile}に戻しました。',
  pickedUp: '{cards}を取りました。',
  putBack: '{cards}を元の場所に戻しました。',
  cannotMove: '{card}は{pile}に置けません。',
  nowhereToGo: '{card}を置ける場所がありません。',
  nothingToPickUp: 'そこには取れるカードがありません。',
  cannotDraw: 'めくるカードがありません。',
  notAllowed: '今はその操作はできません。',
  figure: '{name}：{value}。',

  // Toolbar
  newGame: '新規',
  restart: '最初から',
  undo: '元に戻す',
  redo: 'やり直す',
  finish: '仕上げ',
  hint: 'ヒント',
  solver: '勝てる？',
  daily: '今日のゲーム',
  stats: '成績',
  settings: '設定',
  help: 'ヘルプ',
  score: 'スコア',
  time: '時間',
  moves: '手数',

  // Signs over the table
  paused: '一時停止中',
  loadFailed: '読み込めませんでした。もう一度お試しください。',
  pressAgain: 'このゲームをやめるには、もう一度押してください。',
  winTitle: 'クリア！',

  // Dialogs and notices
  finishing: 'カードを組札に送っています。',
  dailyOf: '{date}のゲームです。',
  close: '閉じる',
  leaveTitle: 'このゲームをやめますか？',
  leaveText: '負けとして記録されます。',
  keepPlaying: 'ゲームを続ける',
  cardPoints: 'カード',
  timePoints: 'タイムボーナス',
  movePoints: '手数ボーナス',

  // Hints and verdicts
  hintDraw: 'ヒント：山札をめくりましょう。',
  hintRecycle: 'ヒント：捨て札を山札に戻しましょう。',
  hintMove: 'ヒント：{card}を{from}から{to}に移動しましょう。',
  hintPlain: 'ここから勝つ手順は見つかっていません。これが最も有効な手です。',
  hintNone: 'おすすめできる有効な手がありません。',
  thinking: '勝つ手順を探しています…',
  verdictYes: 'はい、このゲームはまだ勝てます。',
  verdictUnknown: 'わかりません。勝つ手順は見つかりませんでしたが、ないとも言い切れません。',
  verdictNo: 'いいえ、このゲームはもう勝てません。',
  verdictRewind: 'いいえ。ただし、{count}手戻れば勝てます。',
  verdictRestart: 'いいえ。ただし、最初からやり直せば勝てます。',
  verdictNever: 'いいえ。最初から勝てない配置でした。',
  rewind: '巻き戻す',
  rewound: '{count}手戻りました。ここからなら勝てます。',
  watch: '手順を見る',
  watching: '勝つ手順を再生しています。このゲームは自己ベストの対象外です。',
  stop: '停止',
  stuck: '有効な手はもうありません。',

  // Settings
  rulesHeading: 'ルール',
  drawSetting: 'めくる枚数',
  drawCount: '{count}枚',
  passesSetting: '山札の周回数',
  usualPasses: 'スコア方式に合わせる',
  unlimited: '無制限',
  scoringSetting: 'スコア方式',
  classic: 'クラシック',
  windows: 'Windows',
  vegas: 'ベガス',
  none: 'スコアなし',
  undoSetting: '元に戻せる手数',
  off: 'オフ',
  winnableSetting: '勝てる配置のみ',
  nextDeal: 'このルールは次のゲームから適用されます。',
  dealNow: '今すぐ配る',
  tableHeading: 'テーブル',
  tapToMoveSetting: 'タップで移動',
  leftHandedSetting: '左利き用',
  fourColorSetting: '4色デッキ',
  soundSetting: '効果音',
  autoCompleteSetting: '自動で仕上げる',
  showTimeSetting: '時間を表示',
  showScoreSetting: 'スコアを表示',
  dealHeading: 'ゲーム番号',
  thisDeal: 'このゲームの番号：{number}',
  unnumberedDeal: 'このゲームには番号がありません。',
  copy: 'コピー',
  copied: 'コピーしました。',
  copyFailed: 'ここではコピーが許可されていません。番号を選択して手動でコピーしてください。',
  dealNumber: '番号を指定してプレイ',
  play: 'プレイ',
  badDealNumber: '1から{last}までの整数を入力してください。',

  // Statistics
  ruleSet: '{draw}枚めくり・{scoring}・周回数：{passes}・元に戻す：{undo}',
  played: 'プレイ回数',
  gamesWon: '勝利数',
  winRate: '勝率',
  streak: '現在の連勝数',
  bestStreak: '最多連勝数',
  bestTime: 'ベストタイム',
  fewestMoves: '最少手数',
  bestScore: 'ハイスコア',
  bank: 'ベガスの累計収支',
  recentGames: '最近のゲームで組札に送った枚数',
  recentWin: '勝ち',
  recentLoss: '負け、組札に{count}枚',
  noGames: 'このルールで終えたゲームはまだありません。',
  reset: '成績をリセット',
  resetQuestion: 'すべてのルールの成績を消去しますか？',
  resetConfirm: '消去',
  cancel: 'キャンセル',

  // Help
  goalHeading: '目的',
  goalText: '52枚のカードをすべて、マークごとにエースからキングの順で4つの組札に積み上げます。',
  playHeading: '遊び方',
  playText: `7列の場札には、赤と黒が交互になるように、1つずつ小さい数のカードを重ねます。たとえば、黒の7には赤の6を置けます。
表向きのカードは、上に重なったカードと一緒に動きます。裏向きのカードは、上のカードがなくなると表になります。
空いた列に置けるのは、キングか、キングから始まる並びだけです。
山札をタップしてカードをめくります。捨て札は一番上のカードを使えます。山札がなくなったら、その場所をタップして捨て札を山札に戻します。
カードはドラッグするか、タップしてから移動先をタップして動かします。ダブルタップすると組札に送れます。
組札の一番上のカードは、場札に戻すこともできます。`,
  keysHeading: 'キー操作',
  keyEnter: 'Enter',
  keySpace: 'スペース',
  keyEscape: 'Esc',
  keysAcross: '隣の山や列に移動',
  keysAlong: '列の中、または場札と上段の間を移動',
  keysPick: 'カードを取る・置く',
  keysCancel: 'カードを元の場所に戻す',
  keysColumn: 'その番号の列に移動',
  keysTalon: '山札または捨て札に移動',
  keysFoundation: 'カードを組札に送る',
  scoringHeading: 'スコア方式：{scoring}',
  classicText: `組札のカードは1枚につき10点です。
勝つと、300点から2秒につき1点を引いたボーナスと、300点から1手につき1点を引いたボーナスが加算されます。どちらも0点未満にはなりません。`,
  windowsText: `カードを組札に置くと10点、捨て札から場札に移すと5点、場札を表にすると5点です。
組札からカードを戻すと15点、また10秒ごとに2点が引かれます。
捨て札を山札に戻すと、1枚めくりでは100点、3枚めくりでは4回目から20点が引かれます。
スコアは0点未満にはなりません。30秒以上かけて勝つと、700,000を秒数で割った点数が加算されます。`,
  vegasText: `1ゲームごとに52を支払い、組札のカード1枚につき5を受け取ります。
累計の収支は成績に記録されます。`,
  noneText: 'スコアは記録しません。',
  variantsHeading: 'ルールの種類',
  variantsText: `1枚めくりでは1枚ずつめくるので、山札のどのカードも使えます。
3枚めくりでは3枚ずつめくり、一番上のカードだけを使えます。そのカードを使うと、次の周で出てくるカードが変わります。
周回数の制限は、山札を何周できるかを決めます。ベガスでは通常、1枚めくりで1周、3枚めくりで3周です。
今日のゲームは全員が同じ配置で、周回数が無制限なら必ず勝つ手順があります。`,
  strategyHeading: '攻略のコツ',
  strategyText: `まずは裏向きのカードを表にしましょう。裏向きが多い列を優先します。
組札は均等に積みましょう。早く送りすぎたカードには、場札でほかのカードを重ねられなくなります。
空いた列は、動かすとほかのカードが使えるようになるキングのために取っておきましょう。
手を決める前に、山札をひととおり確認しましょう。
「元に戻す」を使っていろいろ試しましょう。行き詰まったら戻せば大丈夫です。`,
  oddsHeading: 'どの配置でも勝てますか？',
  oddsText: `いいえ。すべてのカードがわかっていて周回数が無制限でも、勝てる配置は1枚めくりで約90.5%、3枚めくりで約81.9%です（BlakeとGentの研究による）。カードがわからなければ、勝率はさらに下がります。
ヒントと「勝てる？」は裏向きのカードも把握しています。そのため、意外に見えるヒントが正解のこともあります。`,
};
