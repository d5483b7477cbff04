import type {
  ApiKey,
  AuditEntry,
  Availability,
  CaseDetails,
  CaseFilters,
  CasePage,
  CatalogVersion,
  ChannelChoice,
  ChannelStatus,
  Colleague,
  Confirmation,
  ConversationDetails,
  ConversationFilters,
  Correction,
  DaySpend,
  Delivery,
  Dismissal,
  DocumentInfo,
  Evaluator,
  EvaluatorSettings,
  ExplainedSearch,
  Feed,
  FeedSchedule,
  Guide,
  GuideState,
  IdentitySecret,
  ImportReport,
  InboxPage,
  InboxView,
  Locale,
  Message,
  ModelCall,
  NewApiKey,
  NewCase,
  NewShop,
  PeriodQuery,
  Publication,
  Registry,
  Rehearsal,
  RehearsalResult,
  Replay,
  Retention,
  ReviewPage,
  ReviewReason,
  ReviewView,
  Rule,
  Sample,
  SampleChange,
  SamplePage,
  SavedReply,
  SavedTool,
  ServiceChange,
  ServiceStatus,
  ShopChange,
  ShopDetails,
  ShopperData,
  ShopperDetails,
  ShopperPage,
  StaffConversation,
  StaffFiring,
  StaffMessage,
  StaffProfile,
  Statistics,
  Suggestion,
  Synonyms,
  TeamMember,
  Timeline,
  ToolContract,
  ToolTrial,
  Topics,
  TrialOutcome,
  TurnSummary,
  VersionReport,
  Webhook,
  WorkflowCheck,
  WorkflowDetails,
  WorkflowSummary,
  WrittenContract,
} from "@askshelf/protocol";

type Nothing = Record<string, never>;
type Paging = { after?: string; limit?: number };
type InLanguage = { locale?: Locale };
type CsvQuery = Partial<PeriodQuery> & InLanguage;
type Columns = { columns: Record<string, string> };
type ImportFlags = { dryRun?: boolean; confirmed?: boolean };
/** `columns` is a JSON object of roles by header. */
type FileFlags = ImportFlags & { preview?: boolean; columns?: string };

/** Every route below `/v1/staff`, but signing in and out and the event stream. */
export interface StaffRoutes {
  "GET /me": { answer: StaffProfile };
  "POST /shops": { body: NewShop; answer: ShopDetails };
  "GET /shops/:shop": { answer: ShopDetails };
  "PATCH /shops/:shop": { body: ShopChange; answer: ShopDetails };

  "GET /shops/:shop/conversations": {
    query?: ConversationFilters & Paging & { view?: InboxView };
    answer: InboxPage;
  };
  "GET /shops/:shop/colleagues": { answer: { colleagues: Colleague[] } };
  "GET /shops/:shop/replies": { answer: { replies: SavedReply[] } };
  "PUT /shops/:shop/replies/:replyId": { body: Omit<SavedReply, "id">; answer: SavedReply };
  "DELETE /shops/:shop/replies/:replyId": { answer: Nothing };

  "GET /conversations/:id": { answer: StaffConversation };
  "POST /conversations/:id/messages": { body: StaffMessage; answer: { message: Message } };
  "POST /conversations/:id/notes": {
    body: { id: string; text: string };
    answer: ConversationDetails;
  };
  "POST /conversations/:id/claim": { body?: { takeOver?: boolean }; answer: ConversationDetails };
  "POST /conversations/:id/transfer": { body: { userId: string }; answer: ConversationDetails };
  "POST /conversations/:id/release": { answer: ConversationDetails };
  "POST /conversations/:id/suggestion": { answer: Suggestion };
  "POST /conversations/:id/read": { body: { position: number }; answer: Nothing };
  "POST /conversations/:id/typing": { answer: Nothing };

  "GET /shops/:shop/cases": { query?: CaseFilters & Paging; answer: CasePage };
  "POST /conversations/:id/cases": { body: NewCase; answer: CaseDetails };
  "GET /cases/:id": { answer: CaseDetails };
  "POST /cases/:id/triggers": { body: StaffFiring; answer: CaseDetails };
  "PUT /cases/:id/assignee": { body: { userId: string | null }; answer: CaseDetails };
  "GET /shops/:shop/team": { answer: { members: TeamMember[] } };
  "PATCH /shops/:shop/team/:userId": { body: Partial<Availability>; answer: TeamMember };
  "GET /shops/:shop/registry": { answer: Registry };
  "GET /shops/:shop/workflows": { answer: { workflows: WorkflowSummary[] } };
  "POST /shops/:shop/workflows": { query?: InLanguage; body: Publication; answer: WorkflowDetails };
  "GET /shops/:shop/workflows/:name": { query?: { version?: number }; answer: WorkflowDetails };
  "PATCH /shops/:shop/workflows/:name": { body: { enabled: boolean }; answer: WorkflowDetails };
  "POST /shops/:shop/workflow-checks": {
    query?: InLanguage;
    body: { yaml: string };
    answer: WorkflowCheck;
  };
  "POST /shops/:shop/rehearsals": { body: Rehearsal; answer: RehearsalResult };

  "GET /shops/:shop/reviews": {
    query?: Paging & { view?: ReviewView; reason?: ReviewReason };
    answer: ReviewPage;
  };
  "POST /shops/:shop/reviews/dismiss": { body: Dismissal; answer: { dismissed: number } };
  "GET /shops/:shop/evaluator": { answer: Evaluator };
  "PUT /shops/:shop/evaluator": { body: Partial<EvaluatorSettings>; answer: Evaluator };
  "GET /conversations/:id/turns": { answer: { turns: TurnSummary[] } };
  "GET /turns/:id": { answer: Timeline };
  "GET /turns/:id/calls/:call": { answer: ModelCall };
  "POST /turns/:id/flag": { body?: { note?: string }; answer: TurnSummary };
  "PUT /turns/:id/review": { body: { state: "open" | "dismissed" }; answer: TurnSummary };

  "GET /shops/:shop/statistics": { query?: Partial<PeriodQuery>; answer: Statistics };
  "GET /shops/:shop/statistics.csv": { query?: CsvQuery; answer: Blob };
  "GET /shops/:shop/topics": { query?: Partial<PeriodQuery> & { limit?: number }; answer: Topics };
  "GET /shops/:shop/topics.csv": { query?: CsvQuery; answer: Blob };
  "GET /shops/:shop/shoppers": {
    query?: Paging & { q?: string; signedIn?: boolean };
    answer: ShopperPage;
  };
  "GET /shops/:shop/shoppers/:id": { answer: ShopperDetails };
  "GET /shops/:shop/shoppers/:id/export": { answer: ShopperData };
  "DELETE /shops/:shop/shoppers/:id": { answer: Nothing };

  "POST /shops/:shop/catalog/imports": {
    query?: FileFlags & { name?: string };
    file: Blob;
    answer: ImportReport;
  };
  "POST /shops/:shop/catalog/imports/url": {
    query?: FileFlags;
    body: { url: string };
    answer: ImportReport;
  };
  "POST /shops/:shop/catalog/batch": {
    query?: ImportFlags;
    body: { upsert?: { id: string; title: string; [field: string]: unknown }[]; delete?: string[] };
    answer: ImportReport;
  };
  "GET /shops/:shop/catalog/versions": {
    query?: { before?: number };
    answer: { versions: CatalogVersion[] };
  };
  "POST /shops/:shop/catalog/versions/:version/restore": { answer: VersionReport };
  "GET /shops/:shop/catalog/columns": { answer: Columns };
  "PUT /shops/:shop/catalog/columns": { body: Columns; answer: Columns };
  "GET /shops/:shop/catalog/feed": { answer: { feed: Feed | null } };
  "PUT /shops/:shop/catalog/feed": { body: FeedSchedule; answer: { feed: Feed | null } };
  "DELETE /shops/:shop/catalog/feed": { answer: { feed: Feed | null } };
  "GET /shops/:shop/search": { query: { q: string; limit?: number }; answer: ExplainedSearch };
  "GET /shops/:shop/synonyms": { answer: { synonyms: Synonyms } };
  "PUT /shops/:shop/synonyms": { body: { synonyms: Synonyms }; answer: { synonyms: Synonyms } };
  "GET /shops/:shop/documents": { answer: { documents: DocumentInfo[] } };
  "PUT /shops/:shop/documents/:id": {
    query?: { link?: string; title?: string; name?: string };
    file: Blob;
    answer: Omit<DocumentInfo, "updatedAt">;
  };
  "DELETE /shops/:shop/documents/:id": { answer: Nothing };

  "POST /shops/:shop/test-shoppers": { answer: { token: string } };
  "POST /messages/:id/corrections": { body: { note: string }; answer: Correction };
  "GET /conversations/:id/corrections": { answer: { corrections: Correction[] } };
  "GET /shops/:shop/corrections": { answer: { corrections: Correction[] } };
  "POST /corrections/:id/refine": { body: { note: string; text?: string }; answer: Correction };
  "POST /corrections/:id/confirm": { body?: Confirmation; answer: Sample };
  "DELETE /corrections/:id": { answer: Nothing };
  "GET /shops/:shop/samples": {
    query?: { retired?: boolean; q?: string; offset?: number; limit?: number };
    answer: SamplePage;
  };
  "GET /samples/:id": { answer: Sample };
  "PUT /samples/:id": { body: SampleChange; answer: Sample };
  "GET /shops/:shop/guide": { answer: GuideState };
  "POST /shops/:shop/guide/drafts": { answer: Guide };
  "POST /shops/:shop/guide/rollback": { body?: { version?: number }; answer: Guide };
  "GET /guides/:id": { answer: Guide };
  "PUT /guides/:id": { body: { rules: (Omit<Rule, "id"> & { id?: Rule["id"] })[] }; answer: Guide };
  "DELETE /guides/:id": { answer: Nothing };
  "POST /guides/:id/publish": { answer: Guide };
  "POST /guides/:id/replays": { body?: { maxTokens?: number }; answer: Replay };
  "GET /replays/:id": { answer: Replay };
  "POST /replays/:id/stop": { answer: Replay };

  "GET /shops/:shop/service": { answer: ServiceStatus };
  "PATCH /shops/:shop/service": { body: ServiceChange; answer: ServiceStatus };
  "GET /shops/:shop/webhooks": { answer: { webhooks: Webhook[] } };
  "POST /shops/:shop/webhooks": { body: { url: string }; answer: { id: string; secret: string } };
  "POST /shops/:shop/webhooks/:webhookId/test": { answer: Delivery };
  "DELETE /shops/:shop/webhooks/:webhookId": { answer: Nothing };
  "GET /shops/:shop/tools": { answer: { tools: ToolContract[] } };
  "GET /shops/:shop/tools/openapi": { answer: Record<string, unknown> };
  "POST /shops/:shop/tools": { body: WrittenContract; answer: SavedTool };
  "PUT /shops/:shop/tools/:name": { body: Omit<WrittenContract, "name">; answer: SavedTool };
  "POST /shops/:shop/tools/:name/secret": { answer: { secret: string } };
  "POST /shops/:shop/tools/:name/try": { body: Partial<ToolTrial>; answer: TrialOutcome };
  "DELETE /shops/:shop/tools/:name": { answer: Nothing };
  "GET /shops/:shop/channel": { answer: ChannelChoice };
  "PUT /shops/:shop/channel": {
    body: Partial<Omit<ChannelChoice, "previous">>;
    answer: ChannelChoice;
  };
  "POST /shops/:shop/channel/rollback": { answer: ChannelChoice };
  "GET /shops/:shop/channels": { answer: { channels: ChannelStatus[] } };
  "GET /shops/:shop/keys": { answer: { keys: ApiKey[] } };
  "POST /shops/:shop/keys": { body: NewApiKey; answer: { id: string; token: string } };
  "DELETE /shops/:shop/keys/:id": { answer: Nothing };
  "GET /shops/:shop/spend": { answer: { days: DaySpend[] } };
  "GET /shops/:shop/retention": { answer: Retention };
  "PUT /shops/:shop/retention": { body: Retention; answer: Retention };
  "GET /shops/:shop/identity-secrets": { answer: { secrets: IdentitySecret[] } };
  "POST /shops/:shop/identity-secrets": { answer: { id: string; secret: string } };
  "DELETE /shops/:shop/identity-secrets/:id": { answer: Nothing };
  "GET /shops/:shop/audit": {
    query?: { before?: number; limit?: number };
    answer: { entries: AuditEntry[] };
  };
}

export type StaffRoute = keyof StaffRoutes;

type ParameterOf<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParameterOf<Tail>
    : Rest
  : never;

/** The parameters of a route's path by name, and its `query`, `body` or `file`. */
export type StaffInput<Route extends StaffRoute> = Record<ParameterOf<Route>, string | number> &
  Omit<StaffRoutes[Route], "answer">;

export type StaffAnswer<Route extends StaffRoute> = StaffRoutes[Route]["answer"];
