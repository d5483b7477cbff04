const PAIRS =
  "稱称 標标 題题 價价 錢钱 號号 碼码 編编 貨货 類类 別别 規规 組组 條条 幣币 種种 庫库 狀状 態态 " +
  "圖图 網网 連连 結结 鏈链 說说 詳详 紹绍 簡简 項项 語语 過过 適适 對对 議议 劑剂 籤签 簽签 關关 " +
  "鍵键 產产 銷销 現现 優优 場场 單单 顏颜 許许 證证 証证 況况 發发 佈布 啟启 無无 刪删 廢废 註注 併并 " +
  "隱隐 顯显 淨净 質质 儲储 營营 養养 點点 賣卖 裝装 進进 購购 應应 廠厂 潤润 內内 額额 數数 " +
  "預预 補补 暫暂 計计 總总 劃划 線线 國国 際际 開开 審审 歸归 檔档 體体 積积 訊讯 資资 頁页 經经 " +
  "動动 視视 見见 級级 屬属 終终 時时 間间 權权 護护 變变 摺折 為为 錄录 於于 與与 風风 險险 飲饮 備备 傭佣";

const SIMPLIFIED = new Map(PAIRS.split(" ").map(([from, to]) => [from, to]));

/**
 * Folds the spellings of a column name or a flag into one: case, width, spaces, punctuation, and
 * the Traditional characters that such words use.
 */
export function foldWord(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/\p{Script=Han}/gu, (character) => SIMPLIFIED.get(character) ?? character);
}

/** The folded words of a comma-separated list, in order. */
export function words(list: string): string[] {
  return list.split(",").map(foldWord);
}
