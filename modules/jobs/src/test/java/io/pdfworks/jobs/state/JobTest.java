package io.pdfworks.jobs.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Workload;
import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.JobState;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import io.pdfworks.platform.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class JobTest {
  private static final Settings.Work RULES =
      Settings.from(
              Map.of(
                      "PDFWORKS_QUEUE_TIME_LIMIT",
                      "1000s",
                      "PDFWORKS_JOB_TIME_LIMIT",
                      "100s",
                      "PDFWORKS_OCR_TIME_LIMIT",
                      "300s",
                      "PDFWORKS_JOB_LEASE",
                      "10s")
                  ::get)
          .work();

  private final Job job = queuedFor(Workload.ENGINE);

  @Test
  void onlyOneWorkerGetsIt() {
    assertThat(job.start(RULES, second(1))).isPresent();
    assertThat(job.start(RULES, second(1))).isEmpty();
  }

  @Test
  void theJournalTellsOfProgressOnlyWhenThereIsSome() {
    start(1);
    job.renew(40, "reading", RULES, second(2));
    job.renew(40, "reading", RULES, second(3));
    job.succeed(IdKind.newUuid(), List.of(), second(4));

    assertThat(events()).containsExactly("queued", "started", "progress", "succeeded");
  }

  @Test
  void aPassingFaultIsTriedThreeTimesWithGrowingPauses() {
    start(0);
    job.retry(JobProblems.STORAGE_FAILED, RULES, second(0));
    assertThat(job.start(RULES, second(0))).isEmpty();
    start(2);
    job.retry(JobProblems.STORAGE_FAILED, RULES, second(2));
    assertThat(job.start(RULES, second(4))).isEmpty();
    start(8);
    job.retry(JobProblems.STORAGE_FAILED, RULES, second(8));

    assertThat(job.state()).isEqualTo(JobState.FAILED);
  }

  @Test
  void everyTryWritesTheSameDate() {
    Lease first = start(1);
    job.handBack(RULES, second(2));

    assertThat(start(3).timestamp()).isEqualTo(first.timestamp());
  }

  @Test
  void beingHandedBackUsesUpNoTry() {
    for (int i = 0; i < 5; i++) {
      start(i);
      job.handBack(RULES, second(i));
    }
    start(5);
    job.retry(JobProblems.STORAGE_FAILED, RULES, second(5));

    assertThat(job.state()).isEqualTo(JobState.QUEUED);
  }

  @Test
  void aSilentWorkerLosesItToTheNext() {
    Lease silent = start(0);
    job.renew(0, null, RULES, second(5));
    job.recoverIfAbandoned(RULES, second(14));
    assertThat(job.isHeldUnder(silent)).isTrue();

    job.recoverIfAbandoned(RULES, second(15));
    Lease next = start(20);

    assertThat(job.isHeldUnder(silent)).isFalse();
    assertThat(job.isHeldUnder(next)).isTrue();
  }

  @Test
  void theTimeLimitCountsFromTheStart() {
    start(500);
    job.expireIfLate(second(599));
    assertThat(job.state()).isEqualTo(JobState.RUNNING);

    job.expireIfLate(second(600));
    assertThat(job.state()).isEqualTo(JobState.EXPIRED);
  }

  @Test
  void recognitionHasATimeLimitOfItsOwn() {
    Job ocr = queuedFor(Workload.OCR);
    ocr.start(RULES, second(0));

    ocr.expireIfLate(second(299));
    assertThat(ocr.state()).isEqualTo(JobState.RUNNING);
    ocr.expireIfLate(second(300));
    assertThat(ocr.state()).isEqualTo(JobState.EXPIRED);
  }

  @Test
  void theStagesRunFromUploadedToCompletedAndStartOverWithANewTry() {
    start(0);
    job.renew(0, null, RULES, second(1));
    job.renew(10, "converting", RULES, second(2));
    job.handBack(RULES, second(3));
    start(4);
    job.renew(70, "tagging", RULES, second(5));
    job.succeed(IdKind.newUuid(), List.of(), second(6));

    assertThat(job.takeEvents())
        .extracting(event -> event.view().stage())
        .containsExactly(
            "uploaded", "uploaded", "converting", "uploaded", "uploaded", "tagging", "completed");
  }

  @Test
  void nothingLeadsOutOfAFinalState() {
    Lease lease = start(0);
    job.cancel(second(1));

    job.expireIfLate(second(9999));
    job.recoverIfAbandoned(RULES, second(9999));

    assertThat(job.isHeldUnder(lease)).isFalse();
    assertThat(job.start(RULES, second(2))).isEmpty();
    assertThatIllegalStateException()
        .isThrownBy(() -> job.succeed(IdKind.newUuid(), List.of(), second(2)));
    assertThatIllegalStateException()
        .isThrownBy(() -> job.retry(Problem.INTERNAL, RULES, second(2)));
    assertThatThrownBy(() -> job.cancel(second(2))).hasMessage("invalid_state");
    assertThat(events()).containsExactly("queued", "started", "canceled");
  }

  @Test
  void aLeasePrintsWithoutItsOptions() {
    assertThat(start(0).toString()).startsWith("job_").doesNotContain("hunter2");
  }

  private static Job queuedFor(Workload queue) {
    return new Job(
        UUID.randomUUID(),
        new Caller(IdKind.newUuid(), IdKind.newUuid(), Set.of(), false, null),
        new JobOrder("rotate", "{\"password\":\"hunter2\"}", null, Lane.STANDARD, "req_1"),
        new Place(queue, Lane.STANDARD, 0),
        List.of(IdKind.newUuid()),
        RULES,
        second(0));
  }

  private Lease start(int at) {
    return job.start(RULES, second(at)).orElseThrow();
  }

  private List<String> events() {
    return job.takeEvents().stream().map(event -> event.type().wireName()).toList();
  }

  private static Instant second(int seconds) {
    return Instant.ofEpochSecond(seconds);
  }
}
