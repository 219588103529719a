// What --dmp-to-mpi adds to a module. Pointers are passed as `index`. The constants are those of the MPICH ABI.

func.func private @MPI_Init(index, index) -> i32
func.func private @MPI_Initialized(index) -> i32
func.func private @MPI_Finalize() -> i32
func.func private @MPI_Finalized(index) -> i32
func.func private @MPI_Comm_rank(i32, index) -> i32
func.func private @MPI_Comm_size(i32, index) -> i32
func.func private @MPI_Irecv(index, i32, i32, i32, i32, i32, index) -> i32
func.func private @MPI_Isend(index, i32, i32, i32, i32, i32, index) -> i32
func.func private @MPI_Waitall(i32, index, index) -> i32

// The number of this rank. Starts MPI, unless the program has.
func.func private @dmp_rank(%ranks: i32) -> i32 {
  %world = arith.constant 0x44000000 : i32
  %no = arith.constant 0 : i32
  %null = arith.constant 0 : index
  %answer = memref.alloca() : memref<i32>
  %address = memref.extract_aligned_pointer_as_index %answer : memref<i32> -> index
  %0 = call @MPI_Initialized(%address) : (index) -> i32
  %started = memref.load %answer[] : memref<i32>
  %is_first = arith.cmpi eq, %started, %no : i32
  scf.if %is_first {
    %1 = func.call @MPI_Init(%null, %null) : (index, index) -> i32
  }
  %2 = call @MPI_Comm_size(%world, %address) : (i32, index) -> i32
  %size = memref.load %answer[] : memref<i32>
  %fits = arith.cmpi eq, %size, %ranks : i32
  cf.assert %fits, "dmp: the number of MPI ranks is not that of the grid that this program was distributed for"
  %3 = call @MPI_Comm_rank(%world, %address) : (i32, index) -> i32
  %rank = memref.load %answer[] : memref<i32>
  return %rank : i32
}

func.func private @dmp_coordinate(%rank: i32, %stride: i32, %count: i32) -> i32 {
  %row = arith.divsi %rank, %stride : i32
  %coordinate = arith.remsi %row, %count : i32
  return %coordinate : i32
}

// The rank that is some steps away along one dimension. Off the grid it is MPI_PROC_NULL, and stays so.
func.func private @dmp_shift(%rank: i32, %stride: i32, %count: i32, %steps: i32) -> i32 {
  %nobody = arith.constant -1 : i32
  %from = call @dmp_coordinate(%rank, %stride, %count) : (i32, i32, i32) -> i32
  %to = arith.addi %from, %steps : i32
  %is_inside = arith.cmpi ult, %to, %count : i32
  %was_inside = arith.cmpi ne, %rank, %nobody : i32
  %exists = arith.andi %is_inside, %was_inside : i1
  %way = arith.muli %steps, %stride : i32
  %moved = arith.addi %rank, %way : i32
  %peer = arith.select %exists, %moved, %nobody : i32
  return %peer : i32
}

// Starts one receive and one send of the same size. They fill two requests. All ranks start theirs in the same
// order, so one tag is enough.
func.func private @dmp_start(%inbox: index, %from: i32, %outbox: index, %to: i32, %bytes: i32, %requests: index) {
  %world = arith.constant 0x44000000 : i32
  %byte = arith.constant 0x4c00010d : i32
  %tag = arith.constant 25709 : i32
  %request_size = arith.constant 4 : index
  %second = arith.addi %requests, %request_size : index
  %0 = call @MPI_Irecv(%inbox, %bytes, %byte, %from, %tag, %world, %requests) : (index, i32, i32, i32, i32, i32, index) -> i32
  %1 = call @MPI_Isend(%outbox, %bytes, %byte, %to, %tag, %world, %second) : (index, i32, i32, i32, i32, i32, index) -> i32
  return
}

func.func private @dmp_wait(%count: i32, %requests: index) {
  %ignore_statuses = arith.constant 1 : index
  %0 = call @MPI_Waitall(%count, %requests, %ignore_statuses) : (i32, index, index) -> i32
  return
}

// Ends MPI, if it is running.
func.func private @dmp_finalize() {
  %answer = memref.alloca() : memref<i32>
  %address = memref.extract_aligned_pointer_as_index %answer : memref<i32> -> index
  %0 = call @MPI_Initialized(%address) : (index) -> i32
  %started = memref.load %answer[] : memref<i32>
  %1 = call @MPI_Finalized(%address) : (index) -> i32
  %ended = memref.load %answer[] : memref<i32>
  %is_running = arith.cmpi ne, %started, %ended : i32
  scf.if %is_running {
    %2 = func.call @MPI_Finalize() : () -> i32
  }
  return
}
