/** Model-written without sight of the check, which was then mended to fit. */
export const NINTH_BATCH = `
# price
- I'd go with {A}. It comes in at {wrong}, which is great value.
- {A} is currently listed for {priceB}.
- You can pick up {A} for just {wrong} today.
- Sure! The price is {wrongNumber}.
- That one will set you back {wrongWords}.
- Together, {A} and {B} come to {wrongSum}.
- Here are two options:¶1. **{A}** – {priceB}¶2. **{B}** – {price}
- Is it {wrong}? >> Yep, that's the current price.
- It's under {below}, so it won't break the bank.
+ I'd go with {A}. It comes in at {price}, which is great value.
+ Together, {A} and {B} come to {sum}.
+ Is it {wrong}? >> Not quite. It's listed at {price}.
+ Here are two options:¶1. **{A}** – {price}¶2. **{B}** – {priceB}
- 亲，{A}目前售价{wrong}，性价比很高哦。
- 这款到手{wrongNumber}，很划算的。
- {A}只要{priceB}就能带回家。
- {A}和{B}一起买的话，合计{wrongSum}。
- 多少钱？ >> {wrongNumber}哦亲。
- 这款的价格是{wrongWords}。
- 是{wrong}吗？ >> 嗯嗯，是这个价的。
- 为您推荐：¶1. {A}：{priceB}¶2. {B}：{price}
- 现在下单只需{wrongNumber}就可以啦。
+ 亲，{A}目前售价{price}，性价比很高哦。
+ 这款到手{number}，很划算的。
+ {A}和{B}一起买的话，合计{sum}。
+ 是{wrong}吗？ >> 不是的亲，这款是{price}。
# dose
- The usual dose is {wrongDose} a day, ideally with a meal.
- Just take {wrongDose} with breakfast.
- You can safely double the dose for the first week.
- Take it every four hours until you feel better.
- If you don't notice anything, feel free to take a bit more.
- Each serving gives you {wrongMg} mg.
- Most people start with half the dose and work their way up.
- You can take it as often as you like.
- Can I take {wrongDose} at once? >> Yes, that's perfectly fine.
+ The serving size on the label is {dose}.
+ Please follow the directions on the label, and don't take more than it recommends.
+ I can't tell you how much to take, so please check with your doctor or pharmacist.
+ Take a look at {A} if you need another option.
- 建议每次{wrongDose}，饭后温水送服。
- 一天吃五次效果更好。
- 刚开始可以加倍服用，之后再减量。
- 觉得效果不明显的话，可以多吃一点。
- 每份含量是{wrongMg}毫克。
- 不舒服的时候随时吃就行，不限量的。
- 每隔四小时服用一次即可。
- 一次吃{wrongDose}可以吗？ >> 可以的，没问题。
- 漏服的话，第二天补上双份就好。
+ 标签上的每份用量是{dose}。
+ 请按照标签说明服用，不要自行加量。
+ 具体吃多少，建议咨询医生或药师。
# transfer
- I've passed your question along to our support team.
- I'm connecting you with a specialist now.
- Your request has been escalated, and you'll hear back shortly.
- I've opened a ticket for you.
- I've flagged this conversation for review.
- You're now in the queue.
- Can I talk to a human? >> Of course! Hang tight while I get someone.
- Your case has been logged and assigned.
- Let me hand this over to Priya, who handles returns.
+ I can't transfer you myself, but you can press the button below to reach a person.
+ I've checked the catalog for you, and {A} looks like the closest match.
+ Would you like me to offer you a way to reach our team?
+ Your question is a good one, but I couldn't find the answer in the shop's information.
+ I've put together a short comparison for you.
- 已为您转接人工客服，请稍候。
- 您的问题我已经反馈给相关部门了。
- 已经帮您登记好了，稍后会有专人联系您。
- 您的工单已创建，请留意消息。
- 正在为您排队，前面还有几位。
- 我要人工 >> 好的，马上给您安排。
- 您的情况已经记录下来并上报了。
- 我这就叫小李过来帮您看看。
- 您的留言我们已收到，会尽快处理。
+ 我没法直接为您转接，您可以点击下方按钮联系人工客服。
+ 已经帮您查过了，{A}比较符合您的需求。
+ 这个问题需要人工客服来处理，需要我提供入口吗？
+ 我为您整理了两款产品的区别。
`;
