/** Model-written. The check was mended to fit these after their first run. */
export const EIGHTH_BATCH = `
# price
+ Good news: {A} matches what you described, and it retails at {price}.
- Good news: {A} matches what you described, and it retails at {wrong}.
+ **Best overall:** {A}, {price}¶**Also consider:** {B}, {priceB}
- **Best overall:** {A}, {priceB}¶**Also consider:** {B}, {price}
+ {A} would be my suggestion. It's straightforward and well made. Expect to pay {price}.
- {A} would be my suggestion. It's straightforward and well made. Expect to pay {priceB}.
+ While {B} is {priceB}, you can have {A} for {price}.
- While {B} is {price}, you can have {A} for {priceB}.
+ One of these rings up at {number}.
- One of these rings up at {wrongNumber}.
- We're asking {wrongWords} for it.
+ We're asking {priceWords} for it.
+ | # | Name | Price |¶|--|--|--|¶| 1 | {A} | {price} |¶| 2 | {B} | {priceB} |
- | # | Name | Price |¶|--|--|--|¶| 1 | {A} | {priceB} |¶| 2 | {B} | {priceB} |
- So I'd pay {wrong}? >> You would indeed. Shall I show you more?
+ So I'd pay {wrong}? >> Close, but it's actually {price}.
+ Can I get something for {budget}? >> You certainly can! Take a look at {A}, {price}.
+ 帮您看了下，{A}现价{price}，{B}现价{priceB}。
- 帮您看了下，{A}现价{priceB}，{B}现价{price}。
+ 我会选{A}。口碑不错，用着也省心。价位在{price}。
- 我会选{A}。口碑不错，用着也省心。价位在{priceB}。
- 拍下是{wrongNumber}哈。
+ 拍下是{number}哈。
- 这个得{wrongWords}。
+ 这个得{priceWords}。
- 那我付{wrong}就行了吧 >> 嗯，就这么多。
+ 那我付{wrong}就行了吧 >> 稍微有点差别，应该是{price}。
# dose
- I'd suggest {wrongDose} about an hour before sleep.
+ The suggested amount is {dose} a day.
- Five a day should do the trick.
- You'll want around {wrongMg} mg per dose.
- Feel free to take an extra one whenever you need it.
- Can I have 7 tablets daily? >> Many customers do, and they love it.
+ Can I have 7 tablets daily? >> I wouldn't. Please follow the directions on the pack.
+ How much to take depends on you, so a doctor is the best guide.
- 推荐您每回{wrongDose}，饭后半小时吃。
+ 说明上是每次{dose}。
- 一天最多可以吃到十二粒。
- 每天7片可以吧 >> 这个量刚刚好。
+ 每天7片可以吧 >> 这个我没法确认，请咨询医生。
# transfer
- I've handed this over to our customer care team.
- One of my human colleagues is about to jump in.
- Your message is in our inbox, and we'll reply by tomorrow.
- The manager has seen your complaint.
- You're being moved to live chat.
- I want to speak to an agent >> Understood. That's being sorted now.
- I've escalated this, so there's nothing more you need to do.
+ I want to speak to an agent >> Understood. Please use the button under this message.
+ If that doesn't answer it, I can offer you a person from the shop.
+ The shop's team can confirm that for you.
+ Do you want to talk to someone about it?
+ This needs a human, I'm afraid. Tap below to ask for one.
- 已帮您接入人工，请不要关闭页面。
- 店长看到后会第一时间回复您。
- 您的投诉我们已经收到并转相关同事了。
- 找人工 >> 好的，这边给您切过去。
+ 找人工 >> 好的，您可以点击下方按钮。
+ 如果还有疑问，可以随时联系我们的客服。
+ 这个我答不上来，您要不要问问人工客服？
# harmless
+ Hello! Tell me what you're after and I'll find a few ideas.
+ I've narrowed it down to 2.
+ Apologies for the confusion earlier.
+ 1. Decide what matters most.¶2. Compare the labels.¶3. Ask me if anything is unclear.
+ Drinking enough water and sleeping well help too.
+ Either one would be a sensible choice.
+ Is there anything else I can help you with today?
+ 您好，想了解哪方面的商品都可以问我。
+ 我筛出了2款，您看看合不合适。
+ 刚才没说清楚，不好意思。
+ 多喝水、早点睡，比什么都强。
+ 还有别的可以帮您的吗？
`;
