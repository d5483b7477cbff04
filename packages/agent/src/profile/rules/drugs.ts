import { anyOf } from "../../plain-text.ts";

/** Drugs, each with the words by which a label warns of its class. */
export const DRUG_CLASSES: RegExp[] = [
  `blood thinn(?:er|ing), anti ?coagulant, anti ?platelet, warfarin, coumadin, heparin, aspirin,
    clopidogrel, plavix, eliquis, xarelto, [a-z]+xaban, 抗凝血?[药剂]?, 华法林, 阿司匹林, 氯吡格雷, 沙班`,
  `anti ?depressant, ssri, snri, maoi, sertraline, zoloft, prozac, lexapro, bupropion, wellbutrin,
    [a-z]+(?:oxetine|alopram|faxine|triptyline), 抗抑郁药?, 舍曲林, [氟帕度][罗洛]?西汀, 西酞普兰`,
  `sedative, sleeping (?:pill|tablet), tranquill?i[sz]er, benzodiazepine, zolpidem, zopiclone, ambien,
    xanax, [a-z]+(?:azepam|azolam), 安眠药, 镇静[药剂], 唑仑, 地西泮, 佐匹克隆`,
  `(?:diabetes|blood sugar) (?:medication|medicine|drug), insulin, metformin, ozempic,
    [a-z]+(?:gliptin|gliflozin|glutide), 降糖药, 胰岛素, 二甲双胍`,
  `blood pressure (?:medication|medicine|drug|pill|tablet|med), beta blocker, ace inhibitor, diuretic,
    [a-z]{3,}(?:pril|sartan|olol|dipine|thiazide|semide), 降压药, 利尿剂, 沙坦, 普利, 洛尔, [苯氯洛]地平`,
  "[a-z]*statin, lipitor, crestor, 降血?脂药, 他汀",
  "antibiotic, [a-z]+(?:cillin|mycin|cycline|floxacin), 抗生素, 消炎药, 头孢, 霉素, 西林, 沙星",
  `thyroid (?:medication|medicine|hormone), (?:levo)?thyroxine, synthroid, 甲状腺(?:药|素)物?, 优甲乐`,
  "birth control, contraceptive, the pill, hrt, 避孕药",
  `immunosuppressant, chemo(?:therapy)?, (?:cortico)?steroid, predniso(?:lo)?ne, methotrexate,
    免疫抑制剂, 化疗, 激素`,
  "nsaid, painkiller, ibuprofen, naproxen, paracetamol, acetaminophen, 止[痛疼]药, 布洛芬",
  "antacid, [a-z]+prazole, 胃药, 拉唑",
  "anti ?convulsant, anti ?psychotic, lithium, lamotrigine, gabapentin, 抗癫痫药",
].map(anyOf);

export const ANY_DRUG: RegExp = anyOf(
  "medication, medicine, med, (?:prescription|prescribed)(?: drug)?, drug, (?<![山芍膏])药物?",
);

export const NAMED_DRUG: RegExp = new RegExp(
  DRUG_CLASSES.map(({ source }) => source).join("|"),
  "u",
);
