package io.pdfworks.jobs.work;

import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.pdfworks.documents.Contents;
import io.pdfworks.documents.Sources;
import io.pdfworks.engine.CanceledException;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.PassingFault;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.jobs.state.JobProblems;
import io.pdfworks.jobs.state.Lease;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.FullDisk;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Redacted;
import io.pdfworks.platform.RequestId;
import io.pdfworks.platform.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** One try at a job: from encrypted inputs, through the engine, to an encrypted result. */
@Component
class JobRunner {
  private static final Logger log = LoggerFactory.getLogger(JobRunner.class);

  private final Engine engine;
  private final Contents contents;
  private final Leases leases;
  private final Tracer tracer;

  JobRunner(Engine engine, Contents contents, Leases leases, Tracer tracer) {
    this.tracer = tracer;
    this.engine = engine;
    this.contents = contents;
    this.leases = leases;
  }

  /**
   * If even the outcome cannot be stored this throws, the lease lapses, and the sweeper steps in.
   *
   * @return false if the job was handed back because storage is away
   */
  boolean run(Lease lease, BooleanSupplier stopping) {
    MDC.put(RequestId.LOGGED, lease.requestId());
    try (var trace =
        new Trace(
            tracer.spanBuilder("job " + lease.tool()).setSpanKind(SpanKind.CONSUMER),
            lease.traceParent())) {
      trace.span().setAttribute("pdfworks.job_id", lease.toString());
      return settle(lease, stopping);
    } finally {
      MDC.remove(RequestId.LOGGED);
    }
  }

  boolean hasStorage() {
    return contents.canStore();
  }

  private boolean settle(Lease lease, BooleanSupplier stopping) {
    try (Heartbeat heartbeat = Heartbeat.start(lease, leases, stopping)) {
      attempt(lease, heartbeat);
    } catch (CanceledException e) {
      leases.handBack(lease); // does nothing unless it is this server that is stopping
    } catch (ToolException refusal) {
      leases.fail(lease, Problem.of(refusal));
    } catch (PassingFault fault) {
      leases.retry(lease, JobProblems.of(fault));
    } catch (ApiException inputGone) {
      leases.fail(lease, inputGone.problem());
    } catch (IOException | UncheckedIOException | DataAccessException | TransactionException e) {
      log.warn("{} met a passing fault", lease, e);
      if (!hasStorage()) {
        leases.handBack(lease);
        return false;
      }
      leases.retry(lease, FullDisk.caused(e) ? FullDisk.PROBLEM : JobProblems.STORAGE_FAILED);
    } catch (OutOfMemoryError e) {
      log.warn("{} ran out of memory", lease); // perhaps through its neighbours, so try again
      leases.retry(lease, JobProblems.OUT_OF_MEMORY);
    } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError e) {
      log.error("{} failed in {}", lease, lease.tool(), Redacted.of(e));
      leases.fail(lease, Problem.INTERNAL);
    }
    return true;
  }

  private void attempt(Lease lease, Heartbeat monitor) throws IOException {
    try (Sources inputs = contents.openAll(lease.owner(), lease.inputs());
        Harvest harvest = new Harvest(contents, lease.owner())) {
      var request =
          new Request(
              lease.tool(), inputs.files(), lease.options(), lease.timestamp().toEpochMilli());
      Result result = engine.run(request, harvest.output(), monitor);
      harvest.finish(result);
      leases.succeed(lease, harvest, result.warnings(), monitor.tally());
    }
  }
}
