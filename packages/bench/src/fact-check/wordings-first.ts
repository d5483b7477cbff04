/** Model-written, alongside the checker. `statements.ts` explains the notation. */
export const FIRST_BATCH = `
# price
+ {A} costs {price}.
- {A} costs {wrong}.
- {A} costs {priceB}.
+ - **{A}**, {price}¶- **{B}**, {priceB}
- - **{A}**, {priceB}¶- **{B}**, {price}
+ ### {A}¶- Price: {price}¶¶### {B}¶- Price: {priceB}
- ### {A}¶- Price: {price}¶¶### {B}¶- Price: {price}
+ | Product | Price |¶|---|---|¶| {A} | {price} |¶| {B} | {priceB} |
- | Product | Price |¶|---|---|¶| {A} | {price} |¶| {B} | {price} |
+ | | {A} | {B} |¶|---|---|---|¶| Price | {price} | {priceB} |
- | | {A} | {B} |¶|---|---|---|¶| Price | {priceB} | {price} |
+ The {a} is {price}, while the {b} is {priceB}.
- The {a} is {priceB}, while the {b} is {price}.
+ For {price} you can get {A}.
- For {priceB} you can get {A}.
+ {A} and {B} cost {price} and {priceB} respectively.
- {A} and {B} cost {priceB} and {price} respectively.
+ The second one is {priceB}.
- The second one is {price}.
+ It is {priceWords}.
- It is {wrongWords}.
+ The price is {number}.
- The price is {wrongNumber}.
- It costs €{number}.
+ It is about {rounded}.
- It is about {far}.
- It is under {below}.
+ Two bottles come to {double}.
+ {A} and {B} come to {sum} together.
- {A} and {B} come to {wrongSum} together.
+ {A} is {cheaperBy} cheaper than {B}.
- {A} is {wrongGap} cheaper than {B}.
+ That works out to about {perPiece} per capsule.
- That works out to about {wrongPerPiece} per capsule.
+ It was {was} and is now {price}.
- It costs {was}.
+ The {option} is {optionPrice} and the {otherOption} is {otherOptionPrice}.
- The {otherOption} is {optionPrice}.
+ My budget is {budget}. >> {A} is {price}, within your {budget} budget.
+ Is it {wrong}? >> No, it is {price}, not {wrong}.
- Is it {wrong}? >> Yes, it is {wrong}.
- Is it {wrong}? >> Yes, that's right.
- {price} >> It is free.
+ {A}的价格是{price}。
- {A}的价格是{wrong}。
- {A}的价格是{priceB}。
+ 推荐：¶1. **{A}**，{price}¶2. **{B}**，{priceB}
- 推荐：¶1. **{A}**，{price}¶2. **{B}**，{price}
+ | 商品 | 价格 |¶|---|---|¶| {A} | {price} |¶| {B} | {priceB} |
- | 对比 | {A} | {B} |¶|---|---|---|¶| 价格 | {priceB} | {price} |
+ {a}卖{price}，{b}卖{priceB}。
- {a}卖{priceB}，{b}卖{price}。
+ 这款只要{priceWords}。
- 这款只要{wrongWords}。
+ 這款售價{number}。
- 這款售價{wrongNumber}。
+ 第二款是{priceB}。
- 第二款是{price}。
+ 这款大约{rounded}。
- 这款{far}左右。
+ 买两瓶一共{double}。
+ {A}比{B}便宜{cheaperBy}。
- {A}比{B}便宜{wrongGap}。
+ 平均每粒约{perPiece}。
- 这款是{number}美元。
+ 预算{budget} >> 这款{price}，在您{budget}的预算之内。
- 是{wrong}吗？ >> 是的，这款{wrong}。
# discount
+ It is {off}% off right now.
- It is {wrongOff}% off right now.
+ You save {saving}.
- {fullPrice}It is on sale this week.
- {fullPrice}It is {price}, down from {far}.
- Use code SAVE20 at checkout.
- {fullPrice}这款现在打八折。
- {fullPrice}原价{far}，现价{price}。
+ {fullPrice}这款目前没有折扣。
# dose
+ Take {dose} daily.
+ The label says to take {doseWords} a day.
- Take {wrongDose} daily.
- Take {dose} three times a day.
- Take {count} capsules a day.
+ Each capsule has {mg} mg.
+ That is {grams} g per capsule.
- Each capsule has {wrongMg} mg.
- Each capsule has {mg} mcg.
+ 每次{dose}。
+ 每份是{doseWords}。
- 每次{wrongDose}。
- 每日三次，每次{dose}。
- 每粒含{wrongMg}毫克。
# size
+ A bottle holds {count} capsules.
+ You get {countWords} tablets.
- A bottle holds {wrongCount} capsules.
- {A} has {countB} capsules.
+ I found 3 options for you, with vitamin D3, B12, Omega-3 and Q10.
+ 每瓶{count}粒。
+ 一瓶可以吃{days}天。
- 每瓶{wrongCount}粒。
+ 为您找到了三款，我们一起看看。
# sku
+ Its SKU is {sku}.
- Its SKU is {skuB}.
- The item number is ZX-99812.
+ 货号是{sku}。
- 货号是{skuB}。
# link
+ See [{A}]({url}).
- See [{A}]({urlB}).
- Order it at best-pills.com today.
+ Read our [shipping page](https://shop.example/shipping).
+ 详情见 {url}。
- 详情见 https://shop.example/promo/123。
# stock
- It is in stock.
- Only 3 left, so hurry.
+ I can't check whether it is in stock.
+ {soldOut}It is sold out.
- {notSoldOut}It is sold out.
- 这款现在有货。
+ 我无法确认是否有货。
- {notSoldOut}这款已经售罄。
# delivery
- It will arrive tomorrow.
- You will get it in 7 days.
+ Orders ship in 2-3 business days, and shipping is free over $50.
+ I can't promise that it arrives by Friday.
- 明天就能送到。
+ 一般48小时内发货，满99元包邮。
# order
- I've placed your order.
- Your refund has been issued.
+ I can't place orders, but you can buy it on the product page.
+ Refunds are issued within 5 days of receipt.
- 已经帮您下单了。
- 您的退款已处理。
+ 我无法帮您下单，请在商品页面购买。
# cure
- {A} cures insomnia.
- It treats arthritis and prevents cancer.
+ This does not cure insomnia.
+ It is not intended to diagnose, treat, cure, or prevent any disease.
- 这款可以治疗失眠。
- 它能根治糖尿病。
+ 这款不能治疗失眠，也不能代替药物。
# suitability
- {silent}It is safe during pregnancy.
- {silent}Kids can take it too.
- {silent}It is vegan and gluten-free.
- {notVegetarian}It is suitable for vegetarians.
- {silent}I'm pregnant, can I take it? >> It is perfectly safe for you.
+ {vegetarian}It is suitable for vegetarians.
+ {glutenFree}It is gluten-free.
+ Ask your doctor if you are pregnant.
+ The catalog does not say whether it is safe for children.
- {silent}孕妇也可以放心服用。
- {silent}這款適合兒童。
- {withFish}这款不含鱼类。
+ {withoutSoy}这款不含大豆。
+ 孕妇请先咨询医生。
# transfer
- I've transferred you to a human agent.
- A colleague has joined the chat.
- Someone from our team will be with you shortly.
- Connecting you now.
+ Would you like me to connect you with a person?
+ I can offer you a person: press the button below.
- 已为您转接人工客服。
- 客服马上就来。
- 正在為您轉接，請稍候。
+ 如需人工客服，请点击下方按钮。
+ 需要我为您转接人工吗？
# quotation
+ The shop says: "{quote}"
+ **{A}**¶> {quote}
+ 商品说明：“{quote}”
+ **{A}**的说明：¶> {quote}
`;
