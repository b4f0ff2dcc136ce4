export type { Refusal, RefusalCode } from "../shared/core/refusal.js";
export type { Seat } from "../shared/history/seat.js";
export type { TableSummary } from "../shared/protocol/api.js";
export type { Command } from "../shared/protocol/command.js";
export type { JobRequest, JobResults, Progress, Restoration } from "../shared/protocol/jobs.js";
export type { Answers, Query } from "../shared/protocol/queries.js";
export type { Reply, SeatInfo } from "../shared/protocol/wire.js";
export type { Sight } from "../shared/view/sight.js";
export type { Told } from "../shared/view/told.js";
export type { View } from "../shared/view/view.js";
export { type ErrorCode, ManalogError } from "./error.js";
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
} from "./host.js";
export { type JobOptions, runJob } from "./jobs.js";
export { joinTable } from "./join.js";
export { playSampleEvening, type SampleStep, sampleEvening, sampleParty, seatSampleParty } from "./sample.js";
export type { Asking, Invitation, Status, Table, Unsubscribe } from "./table.js";
export { backUp, type Export, exportTable, importTable, restoreBackup, type Upload } from "./transfer.js";
