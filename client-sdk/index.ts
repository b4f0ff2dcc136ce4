export type { Refusal, RefusalCode } from "../shared/core/refusal.js";
export type { Seat } from "../shared/history/seat.js";
export type { Findings } from "../shared/lab/days/findings.js";
export type { TableSummary } from "../shared/protocol/api.js";
export type { Command } from "../shared/protocol/command.js";
export type { DamagedTable, JobRequest, JobResults, Progress, Restoration, Salvage } from "../shared/protocol/jobs.js";
export type { Answers, Query } from "../shared/protocol/queries.js";
export type { Reply, SeatInfo } from "../shared/protocol/wire.js";
export type { View } from "../shared/view/sheet/view.js";
export type { StoryEntry } from "../shared/view/story/story-entry.js";
export type { Sight } from "../shared/view/visibility/sight.js";
export {
  archiveTable,
  createTable,
  deleteTable,
  type HostOptions,
  listTables,
  type NewTable,
  recoverGmLink,
  renameTable,
  serverAddresses,
} from "./api/host.js";
export { type JobOptions, runJob } from "./api/jobs.js";
export { joinTable } from "./api/join.js";
export type { Asking, Invitation, SendOptions, Status, Table, Unsubscribe, WaitingCommand } from "./api/table.js";
export {
  type BackupOptions,
  backUp,
  type CopiedTable,
  downloadTable,
  type Export,
  exportTable,
  importTable,
  restoreBackup,
  salvageTable,
  type Upload,
} from "./api/transfer.js";
export { type ErrorCode, ManalogError } from "./error.js";
export { playSampleEvening, type SampleStep, sampleEvening, sampleParty, seatSampleParty } from "./sample/sample.js";
