// Three towns on a ring of one-way roads, where 99 stands for no road. Prints the shortest routes of up to two roads.
memref.global constant @roads : memref<3x3xi8> = dense<[[0, 4, 99], [99, 0, 1], [2, 99, 0]]>

func.func private @printMemrefI32(memref<*xi32>)

func.func @main() {
  %roads = memref.get_global @roads : memref<3x3xi8>
  %routes = memref.alloca() : memref<3x3xi32>
  linalg.copy ins(%roads : memref<3x3xi8>) outs(%routes : memref<3x3xi32>)
  graph.min_plus ins(%roads, %roads : memref<3x3xi8>, memref<3x3xi8>) outs(%routes : memref<3x3xi32>)
  %any = memref.cast %routes : memref<3x3xi32> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  return
}
