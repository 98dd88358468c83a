// What a solution may use without declaring it: Node's names, LeetCode's libraries, and
// those of leftover tests. Their types are not checked.
declare module "*";
declare const require: any, module: any, exports: any, process: any, console: any, global: any, __dirname: any;
declare const Buffer: any, performance: any, structuredClone: any, setTimeout: any, setImmediate: any;
declare const _: any, Queue: any, Deque: any, PriorityQueue: any, MinPriorityQueue: any, MaxPriorityQueue: any;
declare const describe: any, it: any, test: any, expect: any;
type Buffer = any;
