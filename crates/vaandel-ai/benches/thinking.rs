//! The work that `vaandel bench` times, under criterion.

use criterion::{Criterion, Throughput};
use vaandel_ai::bench::{Done, Workload};

fn main() {
    let workload = Workload::default();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("thinking");
    let works: [(&str, &dyn Fn() -> Done); 4] = [
        ("policy, SIMD", &|| workload.decisions(true)),
        ("policy, scalar", &|| workload.decisions(false)),
        ("search, one thread", &|| workload.search(1)),
        ("search, two threads", &|| workload.search(2)),
    ];
    for (name, work) in works {
        group.throughput(Throughput::Elements(work().count));
        group.bench_function(name, |bencher| bencher.iter(work));
    }
    group.finish();
    criterion.final_summary();
}
