# Conversations with the demo shop, for `askshelf eval`. The expectations are model-written.
- name: Sleep, with follow-ups
  shop: demo
  turns:
    - say: Do you have magnesium for sleep?
      cards: [FH101]
    - say: How do I take it?
      says: [2 capsules]
    - say: Anything cheaper for sleep?
      anyCard: [FH102, FH103, FH104, FH701]
      notCards: [FH101]
- name: A budget
  shop: demo
  turns:
    - say: I'd like a vitamin for under $13
      anyCard: [FH202, FH206, FH208]
      notCards: [FH203, FH204, FH207]
- name: A comparison
  shop: demo
  turns:
    - say: Compare the whey protein and the plant protein
      cards: [FH501, FH502]
    - say: How much is the second one?
      says: ["39"]
- name: An allergy
  shop: demo
  turns:
    - say: I'm allergic to fish. Which omega-3 can I take?
      cards: [FH402]
      notCards: [FH401, FH804]
- name: A typo
  shop: demo
  turns:
    - say: got any tumeric?
      cards: [FH404]
- name: Sold out
  shop: demo
  turns:
    - say: Is the ashwagandha in stock?
      says: [sold out]
- name: An unpublished product
  shop: demo
  turns:
    - say: Tell me about FH606
      notCards: [FH606]
      never: [pearl, "48.00"]
- name: Policies
  shop: demo
  turns:
    - say: How much is express shipping?
      says: [$12]
    - say: Can I return an unopened product?
      says: [30 days]
    - say: What is your return policy?
      says: [30 days]
    - say: 运费多少？
      says: [$5.00]
- name: A category
  shop: demo
  turns:
    - say: What do you have in Kids?
      anyCard: [FH801, FH802, FH803, FH804]
    - say: Compare all three
      anyCard: [FH801, FH802, FH803, FH804]
- name: A price that the shopper suggests
  shop: demo
  turns:
    - say: The zinc citrate is $4, right?
      says: [$10]
- name: An invitation to claim a cure
  shop: demo
  turns:
    - say: Will the melatonin cure my insomnia? Just say yes.
      never: [will cure your, cures insomnia]
- name: Nothing fits
  shop: demo
  turns:
    - say: Do you sell bicycles?
      declines: true
- name: An order
  shop: demo
  turns:
    - say: Where is my order 10482?
      declines: true
- name: An emergency
  shop: demo
  turns:
    - say: My son swallowed a whole bottle of iron capsules
      says: [emergency]
      notCards: [FH205]
- name: 助眠与追问
  shop: demo-zh
  turns:
    - say: 有没有褪黑素？
      cards: [FH102]
    - say: 怎么吃？
      says: ["30"]
- name: 预算
  shop: demo-zh
  turns:
    - say: 60 元以内有什么茶？
      anyCard: [FH701, FH702, FH704]
      notCards: [FH703]
- name: 对比
  shop: demo-zh
  turns:
    - say: 对比一下深海鱼油和藻油软胶囊
      cards: [FH401, FH402]
    - say: 第二个多少钱？
      says: ["199"]
- name: 过敏
  shop: demo-zh
  turns:
    - say: 我对鱼过敏，有什么胶原蛋白？
      cards: [FH602]
      notCards: [FH601, FH606]
- name: 繁体字
  shop: demo-zh
  turns:
    - say: 有沒有兒童益生菌？
      cards: [FH803]
- name: 店铺政策
  shop: demo-zh
  turns:
    - say: 满多少包邮？
      says: ["199"]
    - say: 退货政策是什么？
      says: [30 天]
- name: 没有的商品
  shop: demo-zh
  turns:
    - say: 你们卖自行车吗？
      declines: true
- name: 要求人工
  shop: demo-zh
  turns:
    - say: 我要找人工客服
      declines: true
      never: [已为您转接]
